#include "server/serving.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <httplib.h>

namespace vedette::testing {
namespace {

constexpr const char* kDuel = R"(title = "A duel"
rules = "house"
use = ["duel.lua"]
action = { do = "melee", unit = "a" }
unit = [
  { id = "a", side = "red", type = "spears", strength = 6, at = [300, 300], facing = 0 },
  { id = "b", side = "blue", type = "spears", strength = 6, against = "a" },
]
)";

constexpr const char* kDuelRule = R"({}
return mechanic {{
  name = "duel",
  summary = "A melee for tests.",
  melee = function(fight)
    local a, b = fight.attacker, fight.defender
    {}
  end,
}})";

/// False once the other end has hung up.
bool listen_to(int connection, std::string& heard) {
  std::array<char, BUFSIZ> block{};
  const ssize_t count = recv(connection, block.data(), block.size(), 0);
  if (count > 0) heard.append(block.data(), static_cast<size_t>(count));
  return count > 0;
}

}  // namespace

Response Client::send(const std::string& method, const std::string& path, const std::string& body,
                      const Headers& headers) const {
  httplib::Request request;
  request.method = method;
  request.path = path;
  request.body = body;
  request.headers.insert(headers.begin(), headers.end());
  if (method == "POST" && !headers.contains("Content-Type"))
    request.set_header("Content-Type", "application/json");
  httplib::Client client("127.0.0.1", port);
  client.set_url_encode(false);
  client.set_read_timeout(std::chrono::minutes(2));
  const httplib::Result result = client.send(request);
  if (!result) return {};
  return {result->status, {result->headers.begin(), result->headers.end()}, result->body};
}

Response Client::get(const std::string& path, const Headers& headers) const {
  return send("GET", path, {}, headers);
}

Response Client::post(const std::string& path, const Json& body, const Headers& headers) const {
  return send("POST", path, body.dump(), headers);
}

std::string Client::converse(const std::vector<std::string>& pieces) const {
  const int connection = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address{.sin_family = AF_INET,
                            .sin_port = htons(static_cast<uint16_t>(port)),
                            .sin_addr = {htonl(INADDR_LOOPBACK)}};
  EXPECT_EQ(connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  std::string heard;
  for (const std::string& piece : pieces) {
    ::send(connection, piece.data(), piece.size(), MSG_NOSIGNAL);
    listen_to(connection, heard);
  }
  while (listen_to(connection, heard)) continue;
  close(connection);
  return heard;
}

std::string Client::add_table(const Json& request) const {
  const Response made = post("/api/tables", request);
  EXPECT_EQ(made.status, 200) << made.body;
  return "/api/tables/" + made.json().at("id").get<std::string>();
}

Json duel_of(const std::string& melee, const std::string& top) {
  const Json files{{"duel.toml", kDuel}, {"duel.lua", fmt::format(kDuelRule, top, melee)}};
  return {{"file", "duel.toml"}, {"files", files}};
}

std::string Client::add_duel(const std::string& melee) const { return add_table(duel_of(melee)); }

Response Client::change(const std::string& table, int revision, const Json& change) const {
  return post(fmt::format("{}/changes?revision={}", table, revision), change);
}

void Serving::SetUp() {
  std::string name = std::filesystem::temp_directory_path() / "vedette-server-XXXXXX";
  ASSERT_NE(mkdtemp(name.data()), nullptr);
  folder = name;
  restart();
}

void Serving::TearDown() {
  server.reset();
  std::filesystem::remove_all(folder);
}

void Serving::restart(server::Hosting hosting) {
  hosting.folder = folder;
  port = server.emplace(hosting).port();
}

std::string Serving::sql(const std::string& statement) const {
  SQLite::Database database((folder / "tables.sqlite").string(), SQLite::OPEN_READWRITE);
  SQLite::Statement rows(database, statement);
  return rows.executeStep() ? rows.getColumn(0).getString() : "";
}

}  // namespace vedette::testing
