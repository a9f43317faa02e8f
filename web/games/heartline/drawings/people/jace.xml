<drawing kind="boyfriend" build="1.18 1" hand-size="1.03 1.03" lashes="lashes-short"
  skin="#99603f" shade="#74412a" deep="#3f1e14" glow="#bb8058" blush="#b04a3a" ink="#160c0c"
  lip="#9c5650" lip-line="#3a1416" iris="#7a4820" brow-colour="#1c1110" white="#f3e8e0"
  hair="#2b1a17" hair-dark="#140c0c" hair-light="#54352a" hair-shine="#9a6c4c"
  jaw="C136-20 139 34 132 78C128 112 118 140 102 162C82 190 58 216 38 223Q20 229 0 229"
  upper-lid="M-62 11C-48-15-24-27 2-27C28-27 50-16 65 2" lower-lid="C48 12 28 15 2 14C-24 13-44 13-62 11"
  brow="M22-35Q21-47 32-50C54-56 72-58 88-55Q106-49 118-32Q102-41 86-42C66-43 44-36 22-35Z" brow-lift="0 -5"
  nose-size="1.24 1.02" mouth-size="1.12 1.08" mouth-at="0 141" eye-size=".53 .52" eye-gap="65" blush-strength=".25"
  hair-shadow="M0-92C-100-100-116-70-124 0L-170 0L-170-200L170-200L170 0L120 0C112-70 90-90 0-92Z"
  beard="stubble" backdrop="#ffcb66" backdrop-deep="#ec5a6c">
  <portrait yaw="-.12" tilt="6" gaze="4" mouth="grin" outfit="shirt" cloth="#27948f" fold="#14565c"/>
  <beach yaw=".14" tilt="-7" gaze="-5" mouth="grin" outfit="shirt" cloth="#ffc64a" fold="#c47c2c"
    sky-high="#4a9cf4" sky="#8fd4ff" sky-low="#e0f4ff"/>
  <mirror yaw=".14" tilt="-6" gaze="7" mouth="grin" cloth="#f27a48" fold="#a8442a"
    wall="#6c94b0" wall-deep="#2c4068"/>
  <car yaw="-.18" tilt="6" gaze="6" mouth="grin" outfit="jacket" cloth="#3f9a78" fold="#1c5242"/>
  <cafe yaw=".14" tilt="5" gaze="-5" mouth="grin" outfit="sweater" cloth="#e5a83a" fold="#9c6420"
    wall="#9cb08c" wall-deep="#30463c" china="#7cc8d0" right-eye="wink"/>

  <part name="hair-back">
    <defs>
      <g id="k" turn="0">
        <circle r="19" fill="{hair}"/>
        <path brush="7" d="M-17 12C-32-16 6-34 20-9C28 11 4 22-3 7" fill="{hair-light}"/>
        <path brush="2.5" d="M-16-7Q-6-23 11-16" fill="{hair-shine}"/>
        <path brush="6" d="M-8-3C8-15 17 8-12 21" fill="{hair-dark}"/>
        <path brush="5" d="M14 12C34 10 34 36 16 32" fill="{hair}"/>
      </g>
    </defs>
    <path form="half" d="M0-240C110-244 164-170 148-60L118 80L0 130" fill="{hair-dark}"/>
  </part>
  <part name="hair-front">
    <linearGradient id="v" x2="0" y2="1"><stop offset=".66" stop-color="{hair-dark}"/><stop offset="1" stop-color="{hair-dark}" stop-opacity=".2"/></linearGradient>
    <path form="half" d="M0-124Q70-130 106-104Q110-76 122-52L126 30L136 20L148-70L140-170L0-236" fill="url(#v)"/>
    <scatter href="#k" count="24" d="M-148-84C-200-290 200-290 148-84M-146-90C-190-290 190-290 146-90"/>
    <scatter href="#k" count="58" d="M-136-110C-150-270 150-270 136-110M-110-124C-90-200 90-200 110-124M-118-104C-80-136 80-136 118-104"/>
  </part>
</drawing>
