<drawing view="-520 -440 1020 1360" light="#fff4e6" rim="#fff6e0"
  wall="#c98c5c" wall-deep="#54322c" china="#fbf3e8">
  <part name="cup">
    <g transform="translate(-130 520)scale(-.92 .92)">
      <path brush="16" d="M-20-150C-70-210 30-240-10-320M30-150C0-190 70-220 50-270" fill="#fff" opacity=".4" filter="url(#b)"/>
      <path d="M-104-110L-84 130Q-80 166 0 166T84 130L104-110" fill="{china}"/>
      <path d="M-104-110L-84 130Q-80 160-40 164L-56-100" fill="#531" opacity=".16"/>
      <ellipse cy="-110" rx="100" ry="30" fill="#b0703c" stroke="#fffaf2" stroke-width="9"/>
      <path d="M0-94C-70-110-30-134 0-119C30-134 70-110 0-94" fill="#fbe9d0"/>
      <place part="hand" stretch="{hand-size}"/>
    </g>
  </part>

  <place part="lenses"/>
  <linearGradient id="s" y2=".2"><stop offset=".2" stop-color="{wall}"/><stop offset="1" stop-color="{wall-deep}"/></linearGradient>
  <path d="M-520-440h1020v1360h-1020" fill="url(#s)"/>
  <g filter="url(#b)">
    <path d="M-540-460h300v820h-300" fill="#fdf0d4"/>
    <path d="M-540 360V-20h110v-90h110v150h80v320" fill="#efcfb0"/>
    <path d="M-500 150h1M-410 220h1M-300 190h1" stroke="#c0d09c" stroke-width="190" stroke-linecap="round"/>
    <path d="M-240-460V360H-540M-390-460V360M-540-190h300M-540 80h300" fill="none" stroke="#3f4a42" stroke-width="18"/>
    <path d="M180 10h340M180 210h340" stroke="#3a2220" stroke-width="18"/>
    <path d="M250-24h270M230 172h290" stroke="#eadac4" stroke-width="52" stroke-dasharray="46 22"/>
    <path d="M330 150h60" stroke="#c4623c" stroke-width="100"/>
    <path strands="9 30 0 1 2" d="M-470 420Q-500 330-560 300M-460 420Q-470 300-450 200M-450 420Q-400 330-320 310" fill="#4c7a4c"/>
    <path d="M-520 410h130l-16 130h-100" fill="#b4583c"/>
    <path d="M-540 530h1060v400h-1060" fill="#4c2e26"/>
    <g id="u">
      <circle cx="330" cy="-190" r="90" fill="#fc8" opacity=".2"/>
      <circle cx="330" cy="-200" r="30" fill="#fff2c8"/>
      <path d="M327-460v180q-70 10-74 80h154q-4-70-74-80v-180" fill="#2c3a34"/>
    </g>
    <use href="#u" transform="translate(-170 -180)scale(.8)"/>
  </g>
  <g transform="translate(30)rotate(3)"><place part="figure"/></g>
  <path d="M-530 930V820Q0 770 510 830V930" fill="#b9794a" stroke="#e0a670" stroke-width="8"/>
  <path brush="7" d="M-200 836Q100 812 460 846M-160 890Q0 872 200 900" fill="#965c36"/>
  <ellipse cx="210" cy="868" rx="150" ry="34" fill="#fffaf2" stroke="#e8dccc" stroke-width="8"/>
  <path d="M110 872Q130 796 210 794T310 872Q210 856 110 872" fill="#e0a050"/>
  <path brush="9" d="M150 816Q170 836 166 866M190 796Q204 830 198 862M236 796Q226 830 232 862M274 818Q256 836 260 866" fill="#a8642c"/>
  <place part="cup"/>
  <path d="M-520-300L500 620V920H200L-520 240" fill="#fff0cc" opacity=".08"/>
</drawing>
