package org.dikte.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;

/** The workstation in one tab, worked as a user would: by names on the screen, and by keys. */
record Tab(Page page) {
  Locator text() {
    return page.locator(".sheet textarea");
  }

  Locator dialog() {
    return page.getByRole(AriaRole.DIALOG).last();
  }

  Locator notice() {
    return page.locator(".notice");
  }

  void press(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
  }

  void type(String text) {
    page.keyboard().type(text);
  }

  void click(String button) {
    page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(button).setExact(true))
        .last()
        .click();
  }

  void follow(String link) {
    page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(link)).first().click();
  }

  Locator input(String label) {
    return page.getByLabel(Pattern.compile("^" + label)).last();
  }

  /** Waits until the report holds a match of this pattern. */
  void shows(String pattern) {
    assertThat(text()).hasValue(Pattern.compile(pattern));
  }

  void says(String words) {
    assertThat(page.getByText(words).first()).isVisible();
  }

  void isSaved() {
    assertThat(page.locator(".save-state")).hasText("Saved");
  }

  /** Exports the report as a file, and returns its bytes. */
  byte[] export(String format) throws IOException {
    click("Export");
    Locator choice = dialog().getByRole(AriaRole.BUTTON).getByText(Pattern.compile("^" + format));
    return Files.readAllBytes(page.waitForDownload(() -> choice.first().click()).path());
  }
}
