<drawing view="-480 -450 1050 1400" light="#fff2f4" rim="#ffdcb0" outfit="hoodie" behind="hood" prop="phone">
  <part name="phone">
    <g transform="translate(226 330)rotate(-7)">
      <rect x="-84" y="-190" width="168" height="340" rx="28" fill="{backdrop-deep}" stroke="#e9e2f2" stroke-width="5"/>
      <path d="M-80 40L80-110V-50L-80 100" fill="#fff" opacity=".12"/>
      <rect x="-70" y="-176" width="72" height="78" rx="20" fill="#fff" opacity=".3"/>
      <path d="M-49-155h1M-49-119h1" stroke="#1a1626" stroke-width="28" stroke-linecap="round"/>
      <path d="M-52-158h1M-52-122h1M-16-137h3" stroke="#dde" stroke-width="8" stroke-linecap="round"/>
      <place part="hand"/>
    </g>
  </part>

  <place part="lenses"/>
  <radialGradient id="s" cx=".1" cy=".36" r=".9"><stop stop-color="#f5bfa0"/><stop offset=".4" stop-color="#a87c9c"/><stop offset="1" stop-color="#4c4070"/></radialGradient>
  <path d="M-480-450h1050v1400h-1050" fill="url(#s)"/>
  <g filter="url(#b)">
    <path d="M260-220h170v220h-170z" fill="#f2c6b8" stroke="#3d3050" stroke-width="12"/>
    <path d="M268-8v-50l50-70 44 56 30-30 30 40v54" fill="#8a6aa8"/>
    <path d="M180 230h400v720h-400M-480 260h260v690h-260" fill="#54405e"/>
    <path d="M200 300q180-50 380-10v660h-380" fill="#d9c6e0"/>
    <path d="M-346 260V130" stroke="#54405e" stroke-width="14"/>
    <path d="M-394 10h96l30 130h-156" fill="#fff0cc"/>
    <path d="M-480-330Q-220-170 40-350Q300-230 570-370" fill="none" stroke="#54405e" stroke-width="4"/>
    <path id="u" d="M-480-318Q-220-158 40-338Q300-218 570-358" fill="none" stroke="#ffe9b8" stroke-linecap="round" stroke-dasharray="0 74" stroke-width="18"/>
    <path d="M-480-318Q-220-158 40-338Q300-218 570-358" fill="none" stroke="#ffe9b8" stroke-linecap="round" stroke-dasharray="0 74" stroke-width="52" opacity=".2"/>
  </g>
  <g transform="rotate(2)"><place part="figure"/></g>
  <path d="M-480 40L60-450h130L-480 160M570 420L0 950h60L570 476" fill="#fff" opacity=".07"/>
  <path d="M-480-450h1050v1400h-1050zM-440 950H530V-180Q530-410 300-410H-210Q-440-410-440-180" fill="#33263f" fill-rule="evenodd"/>
  <path d="M530 950V-180Q530-410 300-410H-210Q-440-410-440-180V950" fill="none" stroke="#e2b678" stroke-width="16"/>
</drawing>
