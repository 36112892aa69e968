package org.dikte.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.dikte.server.ServerOptions;
import org.dikte.server.TestClient;
import org.dikte.server.TestServer;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.accounts.User;
import org.dikte.server.http.Json;
import org.dikte.server.live.Streams;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** The page in a real browser, with a real server and recognizer behind it. */
class WorkstationIT {
  @TempDir static Path folder;
  private static Chromium chromium;
  private static TestServer server;

  /** Script errors, breaches of the content security policy, and requests to other hosts. */
  private final List<String> faults = new ArrayList<>();

  private User user;
  private BrowserContext window;
  private TestClient api;

  @BeforeAll
  static void start() throws IOException {
    server = TestServer.start(folder.resolve("data"));
    chromium = new Chromium(folder);
  }

  @AfterAll
  static void stop() {
    chromium.close();
    server.close();
  }

  @BeforeEach
  void openWindow() throws IOException {
    String name = "u" + UUID.randomUUID().toString().substring(0, 8);
    user = server.user(name);
    api = server.client(name);
    window = chromium.newWindow();
    window.onWebError(error -> faults.add(error.error()));
    window.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            faults.add(message.text());
          }
        });
    window.onRequest(
        request -> {
          if (!request.url().contains(server.address().getAuthority())) {
            faults.add(request.url());
          }
        });
  }

  @AfterEach
  void closeWindow() {
    window.close();
    assertThat(faults).isEmpty();
  }

  @Test
  void dictatesIntoATemplateCorrectsSignsAndExports() throws Exception {
    Map<String, String> order =
        Map.of(
            "accession",
            "A1",
            "patientId",
            "P1",
            "patientName",
            "TEST^<b>One",
            "indication",
            "Cough.");
    api.post("/api/orders", order).ok();
    chromium.willHear(
        "insert chest radiograph",
        "go to pleura",
        "small right correction left pleural effusion period",
        "go to impression",
        "no acute fracture period",
        "undo that",
        "there is a small effusion period",
        "select small",
        "moderate");
    Tab tab = open("accession=A1&patientId=P1");
    tab.says("TEST, <b>One");

    tab.press("F2");
    assertThat(tab.page().locator(".partial")).isVisible();
    tab.shows("IMPRESSION: There is a moderate effusion\\.$");
    assertThat(tab.page().locator(".partial")).hasCount(0);
    tab.press("F2");
    tab.says("Microphone off");
    tab.shows("INDICATION: Cough\\.[^⟦]*Pleura: Small left pleural effusion\\.\\nHeart");
    tab.page().locator(".entry.repair").getByText("Undo").click();
    tab.shows("Pleura: Small right pleural");
    tab.press("Control+z", "Control+End");
    tab.type(" Follow up.");
    tab.isSaved();
    String text = tab.text().inputValue();
    assertThat(text).contains("Small left pleural").endsWith("effusion. Follow up.");

    tab.page().reload();
    assertThat(tab.text()).hasValue(text);
    sign(tab);
    assertThat(new String(tab.export("Text"), UTF_8)).contains("moderate effusion. Follow up.");
    assertThat(new String(tab.export("HL7"), UTF_8)).contains("ORU^R01", "P1", "Follow up.");
    assertThat(tab.export("PDF")).startsWith("%PDF".getBytes(UTF_8));
    tab.page().reload();
    assertThat(tab.text()).hasValue(text);
    assertThat(tab.text()).not().isEditable();

    tab.click("Addendum");
    assertThat(tab.text()).hasValue("");
    tab.says("Small left pleural effusion.");
  }

  @Test
  void aDoubtfulWordOfADroppedRecordingIsPlayedAndReplaced() throws Exception {
    String report = api.draft("");
    Tab tab = openReport(report);
    drop(tab, chromium.willHear("there is a small mole in the kite shaped lobe"));
    tab.shows("^There is");

    String doubtful = tab.page().locator(".backdrop .doubt").first().textContent();
    Response audio =
        tab.page()
            .waitForResponse(
                answer -> answer.url().contains("/audio?"),
                () -> {
                  var word = tab.page().locator(".backdrop .doubt").first().boundingBox();
                  tab.page().mouse().click(word.x + word.width / 2, word.y + word.height / 2);
                });
    assertThat(audio.status()).isEqualTo(200);
    String before = tab.text().inputValue();
    String other = tab.page().locator(".choices li").first().textContent().substring(1);
    tab.press("ArrowDown", "Enter");

    assertThat(tab.text()).hasValue(before.replace(doubtful, other));
    tab.isSaved();
    assertThat(storedText(report)).isEqualTo(before.replace(doubtful, other));
  }

  @Test
  void speechSurvivesAServerThatGoesAwayInMidSentence() throws Exception {
    chromium.willHear(
        "the lungs are clear period",
        "the heart is normal in size and there is no pleural effusion period");
    String report = api.draft("");
    Tab tab = openReport(report);
    tab.page().keyboard().down("F4");
    tab.shows("The heart");

    int port = server.address().getPort();
    server.close();
    tab.says("The connection is lost");
    tab.page().waitForTimeout(4000); // The rest is spoken meanwhile.
    server = TestServer.start(ServerOptions.local(folder.resolve("data"), port));

    String all =
        "The lungs are clear. The heart is normal in size and there is no pleural effusion.";
    assertThat(tab.text()).hasValue(all);
    tab.page().keyboard().up("F4");
    tab.says("Microphone off");
    tab.isSaved();
    assertThat(storedText(report)).isEqualTo(all);
  }

  @Test
  void twoTabsDoNotOverwriteEachOther() {
    String report = api.draft("Lungs:");
    Tab first = openReport(report);
    Tab second = openReport(report);
    window.setOffline(true);
    first.type(" clear.");
    second.type(" edema.");
    first.says("Not saved");
    second.says("Not saved");
    second.page().route("**/api/reports/*", route -> route.abort());
    window.setOffline(false);
    first.isSaved();
    second.page().unrouteAll();

    assertThat(second.dialog()).containsText("Lungs: clear.");
    assertThat(storedText(report)).isEqualTo("Lungs: clear.");
    second.click("Keep the saved one");
    assertThat(second.text()).hasValue("Lungs: clear.");
    second.press("Control+z");
    assertThat(second.text()).hasValue("Lungs: edema.");
  }

  @Test
  void theKeyboardAloneFillsATemplateOfOnesOwn() {
    Tab tab = open("");
    tab.follow("Templates");
    tab.click("New template");
    tab.type("Wrist");
    tab.press("Tab");
    tab.type("The [Side*: | right | left] wrist is [State: intact]. [Other]");
    tab.click("Save");
    assertThat(tab.notice()).hasText("Saved");
    tab.follow("Worklist");
    tab.click("New report");
    assertThat(tab.text()).isFocused();

    tab.press("F3");
    tab.type("wri");
    tab.press("Enter", "Control+Enter");
    assertThat(tab.notice()).hasText("Fill in the required fields first: Side");
    tab.press("ArrowDown", "ArrowDown", "Enter", "Tab");
    tab.type("<i>broken");
    assertThat(tab.text()).hasValue("The left wrist is <i>broken. ⟦Other⟧");
    sign(tab);
    assertThat(tab.text()).hasValue("The left wrist is <i>broken.");
  }

  @Test
  void aReboundKeySwitchesAMicrophoneThatGivesOnlyZeros() throws Exception {
    chromium.willHear();
    String report = api.draft("");
    Tab tab = open("");
    tab.follow("Settings");
    tab.click("Microphone on or off: F2");
    tab.press("F7");
    assertThat(tab.page().getByRole(AriaRole.DIALOG)).hasCount(0);
    tab.input("Language of the page").selectOption("tr");
    tab.says("Ayarlar");
    tab.page().navigate(address(report.replace("/api", "")));
    assertThat(tab.text()).isFocused();

    tab.press("F7");
    tab.says("Mikrofondan ses gelmiyor");
    tab.press("F7");
    tab.says("Mikrofon kapalı");
    tab.press("F7");
    tab.says("Dinliyor");
  }

  @Test
  void anIdlePageHidesItsReportAndKeepsWhatWasNotSaved() {
    String report = api.draft("One.");
    Tab tab = openReport(report);
    server.advance(Duration.ofDays(1));
    tab.type("!");

    tab.says("I have no password");
    assertThat(tab.text()).isHidden();
    tab.page().getByText("I have no password").click();
    tab.input("Sign-in link").fill(address("token=" + linkToken()));
    tab.click("Use the link");
    tab.isSaved();
    assertThat(storedText(report)).isEqualTo("One.!");
  }

  @Test
  void dictatesAndSignsInTurkish() throws Exception {
    api.put("/api/settings", Map.of("language", "tr", "page", Map.of("language", "tr"))).ok();
    // The model has not heard this robot of a voice, so any words will do.
    chromium.willHearTurkish("kalp boyutları normaldir");
    String report = api.draft("Işık: ");
    Tab tab = openReport(report);

    tab.press("F2");
    tab.shows("^Işık: \\S");
    tab.press("F2");
    tab.says("Mikrofon kapalı");
    assertThat(tab.page().locator(".save-state")).hasText("Kaydedildi");
    tab.press("Control+Enter");
    assertThat(tab.dialog()).containsText("Rapor imzalansın mı?");
    tab.dialog().locator("[type=submit]").click();

    assertThat(tab.page().locator(".banner .chip.final")).isVisible();
    assertThat(storedText(report)).startsWith("Işık: ").isEqualTo(tab.text().inputValue());
  }

  @Test
  void anAsideIsOfferedForDeletion() throws Exception {
    String text = "The lungs are clear. Sorry, let me get the phone. No effusion.";
    Object spoken = Map.of("start", 0, "end", text.length(), "confidence", 1);
    String report = api.draft("");
    api.put(
            report,
            Map.of("revision", 1, "document", Map.of("text", text, "words", List.of(spoken))))
        .ok();
    Tab tab = openReport(report);

    assertThat(tab.page().locator(".entry.sentence")).containsText("let me get the phone");
    tab.page().locator(".entry.sentence").getByText("Delete").click();

    assertThat(tab.text()).hasValue("The lungs are clear. No effusion.");
  }

  @Test
  void aFullDiskIsShownAndCostsNothingOnceThereIsRoom() throws Exception {
    chromium.willHear("the lungs are clear period");
    String report = api.draft("");
    Tab tab = openReport(report);
    String typed = "Typed. ".repeat(5000);

    try (AutoCloseable full = server.fillDatabase()) {
      tab.text().fill(typed);
      tab.says("Not saved");
      tab.says("disk is full, so this was not saved");
      tab.press("F2");
      tab.says("your speech waits here");
      assertThat(storedText(report)).isEmpty();
    }

    tab.shows("The lungs are clear\\.$");
    assertThat(tab.page().locator(".partial")).hasCount(0);
    tab.press("F2");
    tab.says("Microphone off");
    tab.isSaved();
    assertThat(storedText(report)).isEqualTo(typed + "The lungs are clear.");
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "DIKTE_TEST_NETWORK", matches = ".+")
  void aRealNetworkSettlesWhatThePageShows() throws Exception {
    chromium.willHear(
        "there is a small nodule in the right upper lobe period",
        "the heart is normal in size and there is no pleural effusion period");
    String report = api.draft("");
    int port = server.address().getPort();
    ServerOptions usual = ServerOptions.local(folder.resolve("data"), port);
    // However busy the machine is, the pass is not to be skipped.
    Streams.Limits patient = new Streams.Limits(4, Duration.ofMinutes(5), Duration.ofDays(1));
    server.close();
    server = TestServer.start(usual.with(RealNetwork.install(folder)).with(patient));
    try {
      Tab tab = openReport(report);
      List<JsonNode> settled = new ArrayList<>();
      tab.page()
          .onWebSocket(
              socket ->
                  socket.onFrameReceived(
                      frame ->
                          Optional.of(Json.parse(frame.text(), JsonNode.class))
                              .filter(message -> message.path("type").asText().equals("settled"))
                              .ifPresent(settled::add)));

      tab.press("F2");
      tab.shows("effusion\\.$");
      tab.press("F2");
      tab.says("Microphone off");
      tab.isSaved();

      assertThat(settled).hasSize(2);
      JsonNode document = api.get(report).ok().get("document");
      assertThat(document.get("text").asText())
          .isEqualTo(
              "There is a small nodule in the right upper lobe. The heart is normal in size and there is no pleural effusion.");
      List<JsonNode> pieces = settled.get(1).get("pieces").valueStream().toList();
      List<JsonNode> words = document.get("words").valueStream().toList();
      assertThat(pieces).isNotEmpty();
      assertThat(words.subList(words.size() - pieces.size(), words.size()))
          .as("the page has the confidences of the neural pass")
          .extracting(word -> word.get("confidence").asDouble())
          .isEqualTo(pieces.stream().map(piece -> piece.get("confidence").asDouble()).toList());
    } finally {
      server.close();
      server = TestServer.start(usual);
    }
  }

  private Tab open(String link) {
    Page page = window.newPage();
    page.navigate(address("token=" + linkToken() + "&" + link));
    assertThat(page.locator("main > *")).isVisible();
    assertThat(page.url()).doesNotContain("token");
    return new Tab(page);
  }

  private Tab openReport(String report) {
    Tab tab = open("");
    tab.page().navigate(address(report.replace("/api", "")));
    assertThat(tab.text()).isFocused();
    return tab;
  }

  private String linkToken() {
    return server.workstation().credentials().issue(user, Credentials.Kind.LINK, "").token();
  }

  private static String address(String hash) {
    return server.address().resolve("/") + "#" + hash;
  }

  private String storedText(String report) {
    return api.get(report).ok().at("/document/text").asText();
  }

  private static void sign(Tab tab) {
    tab.press("Control+Enter");
    tab.dialog().locator("[type=submit]").click();
    assertThat(tab.page().locator(".banner .chip")).hasText("Final");
  }

  private static void drop(Tab tab, Path file) throws IOException {
    JSHandle transfer =
        tab.page()
            .evaluateHandle(
                """
                bytes => {
                  const transfer = new DataTransfer();
                  const content = Uint8Array.from(atob(bytes), (sign) => sign.charCodeAt(0));
                  transfer.items.add(new File([content], "dictation.wav"));
                  return transfer;
                }""",
                Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
    tab.text().dispatchEvent("drop", Map.of("dataTransfer", transfer));
  }
}
