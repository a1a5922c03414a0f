<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.muster.Muster</id>
  <name>Muster</name>
  <summary>Rehearse evacuations, road crashes and work on a mooring deck</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Draw a floor plan, an intersection or a ship's deck, or import it from a drawing or a map.
      Simulate it, scrub the result like a video in plan or in 3D, and hand in a report.
    </p>
    <p>Trainers can branch a run at any moment, or set it as a scored exercise.</p>
  </description>
  <launchable type="desktop-id">local.muster.Muster.desktop</launchable>
  <provides>
    <binary>muster</binary>
    <mediatype>application/x-muster-scenario</mediatype>
    <mediatype>application/x-muster-recording</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
