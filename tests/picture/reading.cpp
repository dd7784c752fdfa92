#include "picture/reading.hpp"

#include <algorithm>
#include <sstream>

#include <gtest/gtest.h>

#include "report/svg/canvas.hpp"

namespace vedette::testing {
namespace {

std::string unescaped(std::string_view text) {
  const std::map<std::string_view, char> entities{
      {"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}};
  std::string plain;
  while (!text.empty()) {
    const size_t length = text.front() == '&' ? text.find(';') + 1 : 1;
    plain += text.front() == '&' ? entities.at(text.substr(0, length)) : text.front();
    text.remove_prefix(length);
  }
  return plain;
}

Element opened_by(std::string_view tag) {
  std::istringstream words{std::string(tag)};
  Element element;
  words >> element.tag;
  for (std::string name, value;
       std::getline(words >> std::ws, name, '=') && std::getline(words.ignore(), value, '"');) {
    EXPECT_TRUE(element.attributes.emplace(name, unescaped(value)).second) << tag;
  }
  return element;
}

}  // namespace

std::vector<Vec> Element::points() const {
  std::istringstream list(attributes.at("points"));
  std::vector<Vec> points;
  char comma = 0;
  for (Vec point; list >> point.x >> comma >> point.y;) points.push_back(point);
  return points;
}

double Element::degrees() const {
  return attributes.contains("transform")
             ? std::stod(attributes.at("transform").substr(std::string("rotate(").size()))
             : 0;
}

Shape Element::letters() const {
  const svg::Font font{.size = number("font-size"), .bold = attributes.contains("font-weight")};
  const double width = svg::text_width(text, font);
  const Vec anchor{number("x"), number("y") - 0.35 * font.size};
  const std::string align = attributes.contains("text-anchor") ? attributes.at("text-anchor") : "start";
  const double shift = std::map<std::string, double>{{"start", 0.5}, {"middle", 0}, {"end", -0.5}}.at(align);
  return svg::rectangle(anchor + Vec{shift * width, 0}, {width, font.size})
      .turned_about(anchor, Angle::from_degrees(-degrees()));
}

Picture::Picture(std::string_view svg) {
  std::vector<std::string> open;
  for (size_t start = svg.find('<'); start != std::string_view::npos;) {
    const size_t end = svg.find('>', start);
    const std::string_view tag = svg.substr(start + 1, end - start - 1);
    start = svg.find('<', end);
    if (tag.starts_with('/')) {
      EXPECT_EQ(open.at(open.size() - 1), tag.substr(1));
      open.pop_back();
      continue;
    }
    Element& element = elements_.emplace_back(opened_by(tag));
    element.text = unescaped(svg.substr(end + 1, start - end - 1));
    element.on_map = std::ranges::count(open, "svg") == 2;
    if (!tag.ends_with('/')) open.push_back(element.tag);
  }
  EXPECT_TRUE(open.empty());
}

std::vector<Element> Picture::all(const std::string& name) const {
  std::vector<Element> found;
  std::ranges::copy_if(elements_, std::back_inserter(found), [&](const Element& element) {
    return element.tag == name ||
           (element.attributes.contains("class") && element.attributes.at("class") == name);
  });
  return found;
}

std::vector<std::string> Picture::texts(bool on_map) const {
  std::vector<std::string> texts;
  for (const Element& element : all("text")) {
    if (element.on_map == on_map) texts.push_back(element.text);
  }
  return texts;
}

std::vector<std::string> Picture::collisions() const {
  const std::vector<Element> frames = all("svg");
  const std::vector<Element> texts = all("text");
  std::vector<std::string> faults;
  for (auto text = texts.begin(); text != texts.end(); ++text) {
    const Shape letters = text->letters();
    const Element& frame = frames.at(text->on_map ? 1 : 0);
    const auto fits = [](Interval span, double size) { return span.low >= 0 && span.high <= size; };
    if (!fits(letters.along({1, 0}), frame.number("width")) ||
        !fits(letters.along({0, 1}), frame.number("height"))) {
      faults.push_back(text->text + " is cut off");
    }
    for (auto other = texts.begin(); other != text; ++other) {
      if (other->on_map == text->on_map && overlaps(letters, other->letters())) {
        faults.push_back(text->text + " lies on " + other->text);
      }
    }
  }
  return faults;
}

}  // namespace vedette::testing
