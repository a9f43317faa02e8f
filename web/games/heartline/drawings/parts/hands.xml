<drawing hand-size=".9 .92">
  <!-- The back of a hand, its fingers wrapped round something that stands at the origin. -->
  <part name="hand">
    <linearGradient id="m" y2=".3"><stop offset=".4" stop-color="{skin}"/><stop offset="1" stop-color="{shade}"/></linearGradient>
    <path d="M204 260C190 200 184 120 158 56Q150 26 128 10L76-34Q44-56 4-66C-18-70-24-42-2-36Q30-26 52-8L88 32L34 4Q-8-4-46 2C-68 6-66 34-42 35Q-8 34 20 41L68 74L18 54Q-14 50-44 57C-64 62-60 89-38 88Q-10 86 12 92L56 117L22 108Q0 106-22 113C-40 120-33 142-14 140Q6 137 22 143Q44 156 54 178C68 220 100 244 110 290Z" fill="url(#m)" stroke="{deep}" stroke-width="3" stroke-opacity=".6" stroke-linejoin="round"/>
    <path brush="9" d="M0-41Q56-26 100 46M-44 30Q30 24 82 84M-40 83Q20 78 70 126M-14 135Q50 130 72 206M112 70Q140 130 150 190M92 106Q116 150 126 196" fill="{shade}" opacity=".7"/>
    <path d="M-2-53L12-48M-47 17L-32 16M-44 72L-30 70M-20 126L-10 124" stroke="{glow}" stroke-width="15" stroke-linecap="round" opacity=".8"/>
    <path brush="3" d="M70-30Q60-24 60-14M32 12Q24 20 26 30M20 62Q14 70 16 80" fill="{deep}" opacity=".4"/>
    <path d="M98 262Q160 258 208 220L232 282C320 380 370 560 400 740Q310 830 200 770C130 600 84 440 112 326Z" fill="url(#d)" stroke="{fold}" stroke-width="4"/>
    <path d="M108 292Q170 290 220 250" fill="none" stroke="{fold}" stroke-width="56" stroke-dasharray="3 10" opacity=".6"/>
    <path brush="13" d="M112 328Q180 326 236 282M122 420Q200 420 262 350M160 540Q250 520 300 440" fill="{fold}" opacity=".8"/>
  </part>
</drawing>
