<drawing view="-530 -410 900 1200" light="#fbeef6" rim="#8fe0ff" extras="seat-belt"
  outside="city" sky-high="#2c3480" sky="#a0509c" sky-low="#ff9878">
  <part name="seat-belt">
    <path d="M-200 330Q-110 620 330 900" fill="none" stroke="#565070" stroke-width="66"/>
    <path d="M-200 330Q-110 620 330 900" fill="none" stroke="#221e2e" stroke-width="56"/>
  </part>
  <part name="city">
    <path d="M-540 400V40h56v-110h64v150h36V-10h60v-120h56v220h70V20h600v380" fill="#3a2c66"/>
    <path d="M-466-50V200M-440-30V200M-354 10V200M-304-110V200M-284-80V200M-510 60V200" stroke="#ffd490" stroke-width="9" stroke-dasharray="10 16 10 42"/>
    <g stroke-linecap="round" opacity=".6" stroke-width="48">
      <path d="M-490 220h1M-390 250h1M-260 190h1M320 130h1" stroke="#ffc878"/>
      <path d="M-450 256h1M-320 214h1M350 190h1" stroke="#ff6c9c"/>
      <path d="M-410 170h1M-270 262h1" stroke="#7cd8ff"/>
    </g>
  </part>
  <part name="coast">
    <circle cx="-400" cy="50" r="50" fill="#fff4d0"/>
    <path brush="24" d="M-560-70Q-420-96-250-64M-440-20Q-320-34-180-14" fill="#ffe4d8" opacity=".7"/>
    <path d="M-540 110h920v300h-920" fill="#6a8cc0"/>
    <path d="M-380 112Q-280 20-200 30T380-40V112" fill="#8a6a9c"/>
    <path brush="9" d="M-450 124L-350 124M-480 150L-380 150M-420 178L-320 178" fill="#ffe9b8"/>
    <path d="M-540 280Q-300 220 380 190V400H-540" fill="#3c4a5c"/>
    <path d="M-540 250L380 170" stroke="#e0c8c8" stroke-width="12"/>
  </part>

  <place part="lenses"/>
  <linearGradient id="s" x2="0" y2="1"><stop offset=".1" stop-color="{sky-high}"/><stop offset=".34" stop-color="{sky}"/><stop offset=".5" stop-color="{sky-low}"/></linearGradient>
  <linearGradient id="r" x2="0" y2="1"><stop stop-color="#5a4a72"/><stop offset=".6" stop-color="#1c1729"/></linearGradient>
  <linearGradient id="t"><stop stop-color="#6a5470"/><stop offset=".4" stop-color="#40324c"/><stop offset="1" stop-color="#261e34"/></linearGradient>
  <path d="M-530-410h900v1200h-900" fill="url(#s)"/>
  <g filter="url(#b)">
    <place part="{outside}"/>
  </g>
  <path d="M-530-410h900v1200h-900zM-540-190Q-400-290-170-280Q-130-270-130-220V290L-540 340zM250-240V250H380V-220z" fill="url(#r)" fill-rule="evenodd"/>
  <path d="M-540-190Q-400-290-170-280Q-130-270-130-220V290L-540 340M-530 400L-200 350" fill="none" stroke="#3a3054" stroke-width="10"/>
  <path d="M-440-316q6 30 40 20l120-22q30-6 20-34M-500 480l90-14" fill="none" stroke="#8c80a8" stroke-width="16" stroke-linecap="round"/>
  <path d="M-530 560L-300 520" stroke="{backdrop}" stroke-width="6"/>
  <g fill="url(#t)" stroke="#14101e" stroke-width="5">
    <rect x="-170" y="-170" width="420" height="370" rx="110"/>
    <path d="M-400 800Q-400 260-200 236H260Q420 260 440 800"/>
  </g>
  <path d="M216-80V120M-350 520Q-330 290-190 270H260" fill="none" stroke="#94809c" stroke-width="3" stroke-dasharray="10 8"/>
  <g transform="rotate(-2)"><place part="figure"/></g>
</drawing>
