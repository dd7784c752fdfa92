#include <fmt/core.h>
#include <sys/fsuid.h>
#include <unistd.h>

#include "server/serving.hpp"
#include "support/umpiring.hpp"

namespace vedette::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;
using Guards = Serving;

const Json kBare{{"rules", "house"}};
constexpr std::array<EmbeddedFile, 2> kPage{{{"app.js", "begin()"}, {"index.html", "<p>The page</p>"}}};

TEST_F(Guards, OnlyOurOwnHostIsAnswered) {
  for (const char* host : {"127.0.0.1:1824", "localhost:8000", "LOCALHOST"})
    EXPECT_EQ(get("/api/tables", {{"Host", host}}).status, 200) << host;
  for (const char* host :
       {"example.test", "localhost.example.test:1824", "127.0.0.1.example.test", ":1824"}) {
    EXPECT_EQ(get("/", {{"Host", host}}).status, 403) << host;
    EXPECT_EQ(post("/api/tables", kBare, {{"Host", host}}).status, 403) << host;
  }
  EXPECT_THAT(converse({"GET /api/tables HTTP/1.0\r\n\r\n"}), StartsWith("HTTP/1.1 403"));
  EXPECT_EQ(listed(), Json::array());
}

TEST_F(Guards, OnlyOurOwnOriginIsAnswered) {
  const std::string table = add_table(kBare);
  EXPECT_EQ(get(table, {{"Origin", fmt::format("http://127.0.0.1:{}", port)}}).status, 200);
  for (const char* origin : {"http://example.test", "null", "http://127.0.0.1:1"}) {
    for (const char* method : {"GET", "DELETE", "OPTIONS"}) {
      const Response refusal = send(method, table, {}, {{"Origin", origin}});
      EXPECT_EQ(refusal.status, 403) << method << " " << origin;
      EXPECT_FALSE(refusal.headers.contains("Access-Control-Allow-Origin"));
    }
    EXPECT_EQ(post("/api/tables", kBare, {{"Origin", origin}}).status, 403) << origin;
  }
  EXPECT_EQ(get("/api/tables").json()["tables"].size(), 1);
}

TEST_F(Guards, ABodyMustBeSentAsJson) {
  for (const char* type :
       {"text/plain", "text/plain; application/json", "application/x-www-form-urlencoded"}) {
    const Response refusal = post("/api/tables", kBare, {{"Content-Type", type}});
    EXPECT_EQ(refusal.status, 400) << type;
    EXPECT_THAT(refusal.error(), HasSubstr("application/json"));
  }
  EXPECT_EQ(listed(), Json::array());
  EXPECT_EQ(post("/api/tables", kBare, {{"Content-Type", "Application/JSON; charset=utf-8"}}).status, 200);
}

TEST_F(Guards, ABodyThatIsLeftUnreadIsNotTakenForARequest) {
  const std::string table = add_table(kBare);
  const std::string body = fmt::format("DELETE {} HTTP/1.1\r\nHost: localhost\r\n\r\n", table);
  for (const char* method : {"POST", "PUT", "GET"}) {
    const std::string head = fmt::format(
        "{} /api/tables HTTP/1.1\r\nHost: localhost\r\nOrigin: http://example.test\r\n"
        "Content-Type: multipart/form-data; boundary=x\r\nContent-Length: {}\r\n\r\n",
        method, body.size());
    EXPECT_THAT(converse({head, body}), AllOf(StartsWith("HTTP/1.1 403"), HasSubstr(R"({"error")")));
  }
  EXPECT_EQ(get(table).status, 200);
}

TEST_F(Guards, ABodyHasALimitHoweverItIsSent) {
  std::string body = kBare.dump();
  body.resize(server::kMostBodyBytes, ' ');
  EXPECT_EQ(send("POST", "/api/tables", body).status, 200);
  body += ' ';
  const Response refusal = send("POST", "/api/tables", body);
  EXPECT_EQ(refusal.status, 413);
  EXPECT_THAT(refusal.error(), HasSubstr("32 MB"));
  const std::string chunked = fmt::format(
      "POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nConnection: "
      "close\r\n"
      "Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{}\r\n0\r\n\r\n",
      body.size(), body);
  EXPECT_THAT(converse({chunked}), StartsWith("HTTP/1.1 413"));
  EXPECT_EQ(get("/api/tables").json()["tables"].size(), 1);
}

TEST_F(Guards, OnANetworkTheSecretIsSwappedForACookie) {
  restart({.lan = true, .page = kPage});
  const std::string link = server->link();
  const std::string entrance = link.substr(link.find("/?secret="));
  for (const std::string& path : {std::string("/"), std::string("/api/tables"), std::string("/?secret="),
                                  entrance + "0", entrance.substr(0, entrance.size() - 1) + "x"}) {
    const Response refusal = get(path);
    EXPECT_EQ(refusal.status, 403) << path;
    EXPECT_FALSE(refusal.headers.contains("Set-Cookie"));
  }
  Response welcome = get(entrance);
  EXPECT_EQ(welcome.headers["Refresh"], "0; url=/");
  const std::string setting = welcome.headers["Set-Cookie"];
  EXPECT_THAT(setting, AllOf(HasSubstr("; HttpOnly"), HasSubstr("; SameSite=Strict")));

  const std::string cookie = setting.substr(0, setting.find(';'));
  EXPECT_EQ(get("/", {{"Cookie", "other=1; " + cookie}}).body, "<p>The page</p>");
  EXPECT_EQ(post("/api/tables", kBare, {{"Cookie", cookie}}).status, 200);
  EXPECT_EQ(post("/api/tables", kBare).status, 403);
  EXPECT_EQ(get("/", {{"Cookie", cookie.substr(0, cookie.size() - 1) + "x"}}).status, 403);
  EXPECT_EQ(get("/", {{"Cookie", cookie}, {"Host", "example.test"}}).status, 403);

  restart({.port = port, .lan = true});
  EXPECT_EQ(get(entrance).status, 200);
  EXPECT_EQ(get("/api/tables", {{"Cookie", cookie}}).status, 200);

  restart({.port = port, .lan = true, .new_secret = true});
  EXPECT_EQ(get(entrance).status, 403);
  EXPECT_EQ(get("/api/tables", {{"Cookie", cookie}}).status, 403);
}

TEST_F(Guards, AnotherUserOfTheMachineIsKeptOut) {
  // A socket belongs to its maker's user for files, which root can change for one thread.
  constexpr uid_t kNobody = 65534;
  setfsuid(kNobody);
  if (setfsuid(kNobody) != kNobody) GTEST_SKIP() << "only root can act as another user";
  const Response refusal = get("/api/tables");
  setfsuid(geteuid());
  EXPECT_EQ(refusal.status, 403);
  EXPECT_THAT(refusal.error(), HasSubstr("another user's tables"));
  EXPECT_EQ(get("/api/tables").status, 200);
}

TEST_F(Guards, ThePageMayLoadOnlyItsOwnFiles) {
  restart({.page = kPage});
  Response page = get("/");
  EXPECT_EQ(page.body, "<p>The page</p>");
  EXPECT_THAT(page.headers["Content-Type"], StartsWith("text/html"));
  EXPECT_EQ(page.headers["X-Content-Type-Options"], "nosniff");
  EXPECT_THAT(page.headers["Content-Security-Policy"],
              AllOf(HasSubstr("default-src 'none'"), HasSubstr("script-src 'self';"),
                    HasSubstr("frame-ancestors 'none'"), Not(HasSubstr("unsafe"))));
  EXPECT_THAT(get("/app.js").headers["Content-Type"], StartsWith("text/javascript"));
}

TEST_F(Guards, WithoutThePageItSaysHowToGetIt) { EXPECT_THAT(get("/").body, HasSubstr("install Node.js")); }

TEST_F(Guards, NoPathLeadsOutside) {
  const std::string table = add_duel();
  const std::string sibling = fmt::format("..%2F{}%2F{}", folder.filename().string(), id_of(table));
  const std::string script = VEDETTE_SOURCE_DIR "/examples/downhill.lua";
  const std::vector<std::string> paths{"/README.md",
                                       "/../README.md",
                                       "/api/tables/" + sibling,
                                       table + "/files/" + script,
                                       "/api/rules/" + script,
                                       "/api/rules/downhill.lua",
                                       "/api/examples/../examples/flank-attack",
                                       "/api/tables/%00%ff%0a"};
  for (const std::string& path : paths) {
    const Response refusal = get(path);
    EXPECT_EQ(refusal.status, 404) << path;
    EXPECT_THAT(refusal.error(), HasSubstr("there is no"));
  }
  EXPECT_EQ(post("/api/tables", {{"copy", "./" + id_of(table)}}).status, 404);
}

TEST_F(Guards, NoRequestReadsARuleFromTheDisk) {
  const std::string script = VEDETTE_SOURCE_DIR "/examples/downhill.lua";
  const std::string book = VEDETTE_SOURCE_DIR "/examples/starters/my-book.lua";
  const std::string text = fmt::format(
      "rules = 'house'\nuse = ['{}']\nunit = [{{ id = 'a', side = 'red', type = 'spears', at = [99, 99] }}]",
      script);
  ASSERT_NO_THROW(position(text));
  const Response refusal = post("/api/tables", {{"file", "a.toml"}, {"files", {{"a.toml", text}}}});
  EXPECT_EQ(refusal.status, 400);
  EXPECT_THAT(refusal.error(), HasSubstr("no such file came with the position"));
  EXPECT_EQ(post("/api/tables", {{"rules", book}}).status, 400);

  const std::string table = add_table({{"example", "flank-attack"}});
  Json set_up{{"change", "set-up"}, {"position", get(table).json()["position"]}};
  set_up["position"]["use"] = {script};
  EXPECT_EQ(change(table, 1, set_up).status, 400);
}

TEST_F(Guards, TheSeedOfAGameInPlayIsNeverSent) {
  const std::string table = add_duel();
  Json begin = kBegin;
  begin.update({{"dice", "rolled"}, {"seed", 987654321}});
  std::vector<Response> responses{change(table, 1, begin), change(table, 2, kMelee), get(table),
                                  get("/api/tables")};
  for (const char* name : {"start.toml", "position.toml", "picture.svg", "record.json", "report.html"})
    responses.push_back(get(table + "/files/" + name));
  for (const Response& response : responses) {
    EXPECT_EQ(response.status, 200) << response.body;
    EXPECT_THAT(response.body, Not(HasSubstr("987654321")));
  }
  EXPECT_THAT(sql("SELECT head FROM tables"), HasSubstr("987654321"));
}

TEST_F(Guards, RepliesAreWholeAndNotCompressed) {
  Response reply = get("/api/tables", {{"Accept-Encoding", "gzip, br"}, {"Range", "bytes=1-2,900-"}});
  EXPECT_EQ(reply.status, 200);
  EXPECT_FALSE(reply.headers.contains("Content-Encoding"));
  EXPECT_EQ(reply.json(), Json::parse(R"({"tables": [], "opened": null})"));
}

TEST_F(Guards, OneConnectionServesManyRequests) {
  std::vector<std::string> requests(20, "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n");
  requests.emplace_back("GET /the-last HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
  EXPECT_THAT(converse(requests), HasSubstr("the-last"));
}

TEST_F(Guards, APortIsNotShared) {
  EXPECT_THAT(error_of([&] { server::Server({.folder = folder, .port = port}); }),
              HasSubstr(fmt::format("port {}: it is in use", port)));
}

}  // namespace
}  // namespace vedette::testing
