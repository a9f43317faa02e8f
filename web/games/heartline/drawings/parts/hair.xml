<drawing parting="0">
  <part name="hair-paints">
    <radialGradient id="h" gradientUnits="userSpaceOnUse" cx="{parting}" cy="-190" r="760">
      <stop offset=".05" stop-color="{hair}"/><stop offset=".16" stop-color="{hair-light}"/><stop offset=".26" stop-color="{hair}"/><stop offset=".42" stop-color="{hair-dark}"/><stop offset=".54" stop-color="{hair}"/><stop offset=".63" stop-color="{hair-light}"/><stop offset=".8" stop-color="{hair}"/>
    </radialGradient>
  </part>

  <!-- Hair between guide curves that run from root to tip. -->
  <part name="lock" count="8" length=".45">
    <path form="sheet" d="{guides}" fill="url(#h)"/>
    <path strands="{count} 9 0 1 {length}" d="{guides}" fill="{hair-dark}" opacity=".6"/>
    <path strands="{count} 4 .05 .95 {length}" d="{guides}" fill="{hair-shine}" opacity=".5"/>
  </part>

  <part name="tufts" width="20">
    <path brush="{width}" d="{lines}" fill="url(#h)"/>
  </part>
  <part name="wisps">
    <path brush="3" d="{lines}" fill="{hair-light}"/>
  </part>
  <part name="rim-light">
    <path brush="6" d="{lines}" fill="{rim}" opacity=".65"/>
  </part>
</drawing>
