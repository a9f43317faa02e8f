<drawing kind="girlfriend"
  skin="#b57752" shade="#8c5238" deep="#4f271b" glow="#d59a70" blush="#c24f48" ink="#190e12"
  lip="#a63a48" lip-line="#4a1220" iris="#8a5426" brow-colour="#24161a" white="#efe2da"
  hair="#221a2a" hair-dark="#0e0a14" hair-light="#3d3550" hair-shine="#857ca4" parting="-70"
  jaw="C138-20 140 24 131 62C120 112 92 160 44 197Q22 213 0 213"
  upper-lid="M-64 15C-48-10-22-23 6-25C32-26 52-20 68-8" lower-lid="C52 12 28 20 2 20C-24 20-44 16-64 15"
  brow="M25-37Q25-45 34-48Q62-57 84-59Q104-56 119-37Q102-49 86-50Q56-47 25-37Z" brow-lift="0 -3"
  nose-size="1.06 .98" mouth-size="1.04 1.22" eye-size=".55 .52" eye-gap="65" blush-strength=".35"
  hair-shadow="M-56-146C-90-126-120-80-126-10L-170 0L-170-200L170-200L170 130L108 130C124-10 40-70-56-146Z"
  earring="hoop" marks="beauty-spot" backdrop="#ff8a70" backdrop-deep="#8c2470">
  <portrait yaw=".2" tilt="-4" gaze="-7" mouth="smirk" outfit="jacket" extras="pendant" cloth="#352c40" fold="#15101e" inner="#b8324f" inner-fold="#7c1f3c"/>
  <beach yaw=".14" tilt="5" gaze="-5" mouth="smile" outfit="shirt" cloth="#ffffff" fold="#c4b0c0" inner="#ef6a4c" inner-fold="#b84638"
    sky-high="#3c3490" sky="#c4589c" sky-low="#ff9070" trousers="#55506c" trousers-fold="#211e30"/>
  <mirror left-eye="wink" yaw=".22" tilt="-5" gaze="4" mouth="smirk" cloth="#c93d62" fold="#7d1f44"
    wall="#9c6c8c" wall-deep="#3a2450"/>
  <car yaw="-.14" tilt="-4" gaze="5" mouth="smirk" outfit="jacket" cloth="#9a2a44" fold="#4a1228" inner="#2a2234" inner-fold="#15101e"/>
  <cafe yaw=".16" tilt="4" gaze="-5" mouth="grin" outfit="roll-neck" cloth="#23806e" fold="#124842"
    wall="#c8705c" wall-deep="#4a2028"/>

  <part name="hair-back">
    <path d="M-40-228C120-250 186-130 190 0L216 400L-140 400L-130 0Z" fill="{hair-dark}"/>
    <place part="lock" count="6" length=".35" guides="M-20-200C-80-100-110 0-110 100C-110 200-90 300-110 400M-60-224C-180-210-170-20-180 80C-190 200-236 280-214 400"/>
  </part>
  <part name="hair-front">
    <path brush="50" d="M110 280C90 400 100 540 160 660" fill="{ink}" opacity=".25"/>
    <place part="lock" count="7" length=".6" guides="M-58-148C-100-136-118-90-126-44Q-130-20-134-4M-62-226C-130-222-168-150-168-80Q-166-40-150-20"/>
    <place part="lock" count="18" length=".3" guides="M-60-148C-10-146 30-110 76-72C130-26 126 60 116 130C104 220 96 270 116 350C130 420 112 520 160 620M-66-226C40-272 150-226 180-120C202-50 196 40 210 120C224 200 256 260 250 350C244 440 236 520 160 620"/>
    <place part="tufts" width="12" lines="M-58-150C30-140 120-60 112 60M226 300C260 420 240 520 214 590M130 330C100 440 126 500 116 580"/>
    <path strands="12 5 .08 .26 .12" d="M-60-160C-10-156 30-120 86-82C130-26 126 60 116 130M-66-220C40-262 150-216 170-120C202-50 196 40 210 120" fill="{hair-shine}" opacity=".5"/>
    <place part="rim-light" lines="M-64-225C-130-220-168-150-167-70M-178 60C-186 180-220 250-219 330"/>
  </part>
</drawing>
