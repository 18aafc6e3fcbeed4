<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.diamondgame.game</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Diamond Game</name>
  <summary>Japan's Chinese checkers, for two to six players</summary>
  <description>
    <p>Hop 15 pieces, one of them a King, across a star of 181 holes, and fill your goal first. A three-minute lesson teaches it to anyone aged six and up.</p>
    <p>Play at one PC, against CPUs from gentle to strong, or online. A friend who gets your invite link joins from the game or from a phone's browser, with no account.</p>
  </description>
  <launchable type="desktop-id">diamond-game.desktop</launchable>
  <provides>
    <binary>diamond-game</binary>
    <binary>diamond-engine</binary>
    <mediatype>application/x-diamond-game</mediatype>
    <mediatype>x-scheme-handler/diamond-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
