#include "server/serving.hpp"
#include "support/umpiring.hpp"
#include "vedette/rules.hpp"

namespace vedette::testing {
namespace {

using ::testing::HasSubstr;
using Shipped = Serving;

TEST_F(Shipped, RulesAreAsTheCommandsPrintThem) {
  EXPECT_EQ(get("/api/rules").body, Catalogue().json());
  EXPECT_EQ(get("/api/rules/secure-flanks").body, Description("secure-flanks").json());
  const Response missing = get("/api/rules/pol");
  EXPECT_EQ(missing.status, 404);
  EXPECT_THAT(missing.error(), HasSubstr("did you mean 'pool'"));
}

TEST_F(Shipped, EveryExampleIsListedWithItsKind) {
  std::map<std::string, std::string> on_disk;
  for (const auto& [place, kind] :
       Headers{{"", "teaching"}, {"battles/", "battle"}, {"mechanics/", "mechanic"}}) {
    for (const auto& file : std::filesystem::directory_iterator(VEDETTE_SOURCE_DIR "/examples/" + place)) {
      if (file.path().extension() == ".toml") on_disk[place + file.path().stem().string()] = kind;
    }
  }
  const Json examples = get("/api/examples").json().at("examples");
  std::map<std::string, std::string> listed;
  for (const Json& example : examples) {
    listed[example.at("name")] = example.at("kind");
    EXPECT_NE(example.at("title"), "");
    if (example["name"] != "flank-attack") continue;
    EXPECT_THAT(example.at("about").get<std::string>(),
                ::testing::MatchesRegex("What is a flank .* every melee .*:\nvedette compare .*toml"));
  }
  EXPECT_EQ(listed, on_disk);
}

TEST_F(Shipped, AnExampleCanBeSeenAndAskedAboutWithNoTableSaved) {
  EXPECT_EQ(get("/api/examples/battles/cannae").json()["title"], "Cannae, 216 BC");
  for (const std::string name : {"house-rule", "mechanics/secure-flanks"}) {
    const Response preview =
        post("/api/examples/" + name + "/questions", {{"ask", "preview"}, {"thorough", true}});
    EXPECT_EQ(preview.json().at("odds").at("units"), odds("examples/" + name + ".toml").at("units")) << name;
  }
  EXPECT_EQ(listed(), Json::array());
}

TEST_F(Shipped, WhatDoesNotExistIsNotFound) {
  for (const Response& missing :
       {get("/api/examples/nowhere"), post("/api/examples/nowhere/questions", {{"ask", "preview"}}),
        post("/api/examples/questions", {{"ask", "preview"}}), get("/api/nothing"), get("/nothing.js"),
        send("DELETE", "/api/rules"), send("PUT", "/api/tables"), post("/", Json::object())}) {
    EXPECT_EQ(missing.status, 404);
    EXPECT_THAT(missing.error(), HasSubstr("there is no"));
  }
}

}  // namespace
}  // namespace vedette::testing
