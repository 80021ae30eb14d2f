<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.cogwick.cogwick</id>
  <name>Cogwick</name>
  <summary>Relight a clockwork land</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Cogwick is a platformer in which everything has weight. Push crates, tip see-saws and ride
      gears to relight the beacons of a dusk meadow, a frozen works and a clock tower.
    </p>
    <p>
      It has a level editor, opens Tiled and LDtk maps, and can show its colliders and stop its physics in
      the middle of a step.
    </p>
  </description>
  <launchable type="desktop-id">cogwick.desktop</launchable>
  <provides>
    <binary>cogwick</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
