package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.examples.web.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What loopback hides: a name that is not localhost, and a proxy in front. */
class AddressTest extends BrowserFixture {
  @ParameterizedTest
  @ValueSource(strings = {Site.DEN, Site.PROXY})
  void aGameIsStartedSharedAndPlayedByName(String origin) {
    site.stack("RATESOINL");
    ada.arriveAt(origin);
    choose("inkwell", "friend");
    ada.press("invite");
    assertThat(ada.script("return isSecureContext")).isEqualTo(origin.equals(Site.PROXY));
    ada.shows("#toast", "The link is copied.");
    ada.shows("#invite small", "");
    String invitation = ada.address() + "#join";
    ada.click("#inkwell .tile");
    ada.press("confirm");
    ada.shows("#rack .tile", "R");

    ada.visit("/");
    ada.script("document.getElementById('name').removeAttribute('maxlength')");
    ada.click("#name");
    ada.chord(Keys.CONTROL, "v");
    assertThat(ada.find("#name").getDomProperty("value")).startsWith(origin).isEqualTo(invitation);
  }

  @Test
  void anUnknownAddressLeadsBackToTheGames() {
    ada.visit("/t");
    ada.shows("h1", "There is nothing at this address");
    ada.click("a");
    ada.find("[data-game=inkwell]");
    ada.visit("/t/nowhere");
    ada.shows("#dismissed p", "There is no game at this address.");
  }
}
