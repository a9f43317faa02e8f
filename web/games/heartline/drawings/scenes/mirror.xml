<drawing view="-480 -450 1050 1400" light="#fff2f4" rim="#ffdcb0" outfit="hoodie" behind="hood" prop="phone"
  wall="#a87c9c" wall-deep="#4c4070" decor="fairy-lights">
  <part name="phone">
    <g transform="translate(232 300)rotate(5)">
      <rect x="-84" y="-190" width="168" height="340" rx="28" fill="{backdrop-deep}" stroke="#e9e2f2" stroke-width="5"/>
      <path d="M-80 40L80-110V-50L-80 100" fill="#fff" opacity=".12"/>
      <rect x="-70" y="-176" width="72" height="78" rx="20" fill="#fff" opacity=".3"/>
      <path d="M-49-155h1M-49-119h1" stroke="#1a1626" stroke-width="28" stroke-linecap="round"/>
      <path d="M-52-158h1M-52-122h1M-16-137h3" stroke="#dde" stroke-width="8" stroke-linecap="round"/>
      <place part="hand" stretch="{hand-size}"/>
    </g>
  </part>
  <part name="fairy-lights">
    <path d="M-480-330Q-220-170 40-350Q300-230 570-370" fill="none" stroke="#54405e" stroke-width="4"/>
    <path d="M-480-318Q-220-158 40-338Q300-218 570-358" fill="none" stroke="#ffe9b8" stroke-linecap="round" stroke-dasharray="0 74" stroke-width="18"/>
    <path d="M-480-318Q-220-158 40-338Q300-218 570-358" fill="none" stroke="#ffe9b8" stroke-linecap="round" stroke-dasharray="0 74" stroke-width="52" opacity=".2"/>
  </part>
  <part name="bookshelf">
    <path d="M-480-150h290" stroke="#40344c" stroke-width="16"/>
    <path d="M-450-210h150" stroke="#40344c" stroke-width="104" stroke-dasharray="26 30 18 22"/>
    <path d="M-422-200h130" stroke="{backdrop}" stroke-width="84" stroke-dasharray="24 24 18 30"/>
    <path brush="20" d="M-240-190Q-290-230-280-290M-240-190Q-240-260-220-300M-236-190Q-200-230-176-240" fill="#4c7a5c"/>
    <path d="M-270-204h64l-8 46h-48" fill="#f2c6b8"/>
  </part>

  <place part="lenses"/>
  <radialGradient id="s" cx=".1" cy=".36" r=".9"><stop stop-color="#f5bfa0"/><stop offset=".4" stop-color="{wall}"/><stop offset="1" stop-color="{wall-deep}"/></radialGradient>
  <path d="M-480-450h1050v1400h-1050" fill="url(#s)"/>
  <g filter="url(#b)">
    <path d="M260-220h170v220h-170z" fill="#f2c6b8" stroke="#3d3050" stroke-width="12"/>
    <path d="M268-8v-50l50-70 44 56 30-30 30 40v54" fill="{backdrop-deep}"/>
    <path d="M180 230h400v720h-400M-480 260h260v690h-260" fill="#40344c"/>
    <path d="M200 440q180-50 380-10v520h-380" fill="{wall}"/>
    <rect x="330" y="310" width="240" height="120" rx="50" fill="#e6d0e4"/>
    <path d="M-346 260V130" stroke="#54405e" stroke-width="14"/>
    <path d="M-394 10h96l30 130h-156" fill="#fff0cc"/>
    <place part="{decor}"/>
  </g>
  <g transform="rotate(3)"><place part="figure"/></g>
  <path d="M-480 40L60-450h130L-480 160M570 420L0 950h60L570 476" fill="#fff" opacity=".07"/>
  <path d="M-480-450h1050v1400h-1050zM-440 950H530V-180Q530-410 300-410H-210Q-440-410-440-180" fill="#33263f" fill-rule="evenodd"/>
  <path d="M530 950V-180Q530-410 300-410H-210Q-440-410-440-180V950" fill="none" stroke="#e2b678" stroke-width="16"/>
</drawing>
