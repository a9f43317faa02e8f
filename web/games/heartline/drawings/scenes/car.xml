<drawing view="-530 -410 900 1200" light="#f6e6f8" rim="#8fe0ff" extras="seat-belt">
  <part name="seat-belt">
    <path d="M176 322L246 346Q40 680-250 900L-330 860Q0 620 176 322Z" fill="#221e2e" stroke="#565070" stroke-width="4"/>
    <path brush="5" d="M206 350Q30 630-200 810" fill="#565070"/>
  </part>

  <place part="lenses"/>
  <linearGradient id="s" x2="0" y2="1"><stop offset=".1" stop-color="#2c3480"/><stop offset=".34" stop-color="#a0509c"/><stop offset=".5" stop-color="#ff9878"/></linearGradient>
  <linearGradient id="t"><stop stop-color="#6a5470"/><stop offset=".4" stop-color="#40324c"/><stop offset="1" stop-color="#261e34"/></linearGradient>
  <path d="M-530-410h900v1200h-900" fill="url(#s)"/>
  <g filter="url(#b)">
    <path d="M-540 400V40h56v-110h64v150h36V-10h60v-120h56v220h70V20h600v380" fill="#3a2c66"/>
    <path d="M-466-50V200M-440-30V200M-354 10V200M-304-110V200M-284-80V200M-510 60V200" stroke="#ffd490" stroke-width="9" stroke-dasharray="10 16 10 42"/>
    <g stroke-linecap="round" opacity=".6" stroke-width="48">
      <path d="M-490 220h1M-390 250h1M-260 190h1M320 130h1" stroke="#ffc878"/>
      <path d="M-450 256h1M-320 214h1M350 190h1" stroke="#ff6c9c"/>
      <path d="M-410 170h1M-270 262h1" stroke="#7cd8ff"/>
    </g>
  </g>
  <path d="M-530-410h900v1200h-900zM-540-190Q-400-290-170-280Q-130-270-130-220V290L-540 340zM250-240V250H380V-220z" fill="#1c1729" fill-rule="evenodd"/>
  <path d="M-540-190Q-400-290-170-280Q-130-270-130-220V290L-540 340M-530 400L-200 350" fill="none" stroke="#4a4064" stroke-width="10"/>
  <path d="M-440-316q6 30 40 20l120-22q30-6 20-34M-500 480l90-14" fill="none" stroke="#7a7094" stroke-width="16" stroke-linecap="round"/>
  <path d="M-530 560L-300 520" stroke="#ff6cac" stroke-width="6"/>
  <g fill="url(#t)" stroke="#14101e" stroke-width="5">
    <rect x="-170" y="-170" width="420" height="370" rx="110"/>
    <path d="M-400 800Q-400 260-200 236H260Q420 260 440 800"/>
  </g>
  <path d="M216-80V120M-350 520Q-330 290-190 270H260" fill="none" stroke="#94809c" stroke-width="3" stroke-dasharray="10 8"/>
  <g transform="rotate(-2)"><place part="figure"/></g>
</drawing>
