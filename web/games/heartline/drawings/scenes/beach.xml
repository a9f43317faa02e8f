<drawing view="-590 -400 990 1320" light="#ffeedd" rim="#fff0c0" prop="knees"
  sky-high="#6f7fd0" sky="#e89ab4" sky-low="#ffbf8e" trousers="#7f9ccc" trousers-fold="#34477c">
  <part name="knees">
    <linearGradient id="j"><stop stop-color="{trousers}"/><stop offset="1" stop-color="{trousers-fold}"/></linearGradient>
    <path d="M-120 960C-110 760-60 670 40 670S200 800 230 960" fill="url(#j)"/>
    <path d="M-400 960C-370 760-320 620-200 620S-50 780-40 960" fill="url(#j)"/>
    <path d="M-96 740Q-70 840-66 960" fill="none" stroke="#e0b484" stroke-width="3" stroke-dasharray="10 7"/>
    <path brush="26" d="M-330 720Q-200 810-60 750M-360 830Q-300 860-230 850M-40 740Q60 770 170 850" fill="{trousers-fold}" opacity=".4"/>
    <g transform="translate(-196 664)rotate(-50)scale(.9)"><place part="hand" stretch="{hand-size}"/></g>
  </part>

  <place part="lenses"/>
  <linearGradient id="s" x2="0" y2="1"><stop stop-color="{sky-high}"/><stop offset=".2" stop-color="{sky}"/><stop offset=".32" stop-color="{sky-low}"/><stop offset=".394" stop-color="#ffe2a0"/><stop offset=".394" stop-color="#5c8fb8"/><stop offset=".51" stop-color="#4fb0ba"/><stop offset=".63" stop-color="#b4dcc8"/></linearGradient>
  <radialGradient id="t"><stop stop-color="#ffe9a8"/><stop offset="1" stop-color="#fc8" stop-opacity="0"/></radialGradient>
  <path d="M-590-400h990v1320h-990" fill="url(#s)"/>
  <circle cx="-400" cy="60" r="320" fill="url(#t)"/>
  <g filter="url(#b)">
    <circle cx="-400" cy="60" r="46" fill="#fffbe6"/>
    <path brush="26" d="M-640-130Q-460-160-240-124M-520-90Q-380-104-200-80M60-300Q260-330 460-290M180-90Q320-110 460-84" fill="#ffe0d0" opacity=".7"/>
    <path d="M140 122Q250 70 310 76Q360 40 420 44L420 124Z" fill="#7a6f9e"/>
    <path brush="9" d="M-450 132L-350 132M-470 152L-370 152M-420 170L-320 170M-500 194L-380 194M-440 222L-290 222M-540 254L-390 254M-460 286L-320 286" fill="#fff0c0"/>
    <path d="M-610 440Q-480 440-400 400Q-200 330 420 300L420 940L-610 940Z" fill="#d9ab8c"/>
    <path brush="26" d="M-660 430C-460 470-440 380-200 366M-640 340Q-460 350-260 290M160 310Q300 320 460 284" fill="#fff8ee"/>
    <path d="M-610 540Q-400 470 420 380L420 940L-610 940Z" fill="#f3cfa0"/>
    <path brush="14" d="M-600 640Q-500 606-400 622M-540 720Q-450 690-340 712" fill="#d9ab8c"/>
    <path d="M-600 940L-440 780L0 780L0 940Z" fill="{backdrop-deep}"/>
    <path d="M-550 940L-414 782M-470 940L-370 782" stroke="#fff1e0" stroke-width="20"/>
    <g id="u" fill="#3f4a66">
      <path strands="13 17 0 1 2" d="M-600-420Q-590-320-600-220M-460-400Q-420-330-430-240M-300-330Q-250-310-220-270"/>
      <path brush="12" d="M-620-424Q-400-410-230-296"/>
    </g>
    <use href="#u" transform="rotate(-26 -640 -400)"/>
  </g>
  <g transform="rotate(-3)"><place part="figure"/></g>
  <circle cx="-400" cy="60" r="640" fill="url(#t)" opacity=".16"/>
</drawing>
