<drawing kind="boyfriend" build="1.22 1" lashes="lashes-short"
  skin="#99603f" shade="#74412a" deep="#3f1e14" glow="#bb8058" blush="#b04a3a" ink="#160c0c"
  lip="#94504a" lip-line="#3a1416" iris="#7a4820" brow-colour="#1c1110" white="#f3e8e0"
  hair="#2b1a17" hair-dark="#140c0c" hair-light="#54352a" hair-shine="#9a6c4c"
  jaw="C137-20 140 36 134 80C130 118 122 146 106 168C86 194 60 218 40 225Q20 231 0 231"
  upper-lid="M-62 11C-48-15-24-27 2-27C28-27 50-16 65 2" lower-lid="C48 12 28 15 2 14C-24 13-44 13-62 11"
  brow="M22-35Q21-47 32-50C54-56 72-58 88-55Q106-49 118-32Q102-41 86-42C66-43 44-36 22-35Z" brow-lift="0 -5"
  nose-size="1.24 1.02" mouth-size="1.14 1.16" mouth-at="0 144" eye-size=".53 .52" eye-gap="65" blush-strength=".25"
  hair-shadow="M0-92C-100-100-116-70-124 0L-170 0L-170-200L170-200L170 0L120 0C112-70 90-90 0-92Z"
  beard="stubble" backdrop="#ffcb66" backdrop-deep="#ec5a6c">
  <portrait yaw="-.12" tilt="6" gaze="4" mouth="grin" outfit="shirt" cloth="#27948f" fold="#14565c"/>
  <beach yaw=".14" tilt="-7" gaze="-5" mouth="grin" outfit="shirt" cloth="#ffc64a" fold="#c47c2c"/>
  <mirror yaw=".14" tilt="-6" gaze="7" mouth="grin" cloth="#f27a48" fold="#a8442a"/>
  <car yaw="-.18" tilt="6" gaze="6" mouth="grin" outfit="jacket" cloth="#3f9a78" fold="#1c5242"/>
  <cafe yaw=".14" tilt="5" gaze="-5" mouth="smirk" outfit="sweater" cloth="#e5a83a" fold="#9c6420"/>

  <part name="hair-back">
    <defs>
      <g id="k" turn="0">
        <circle r="24" fill="{hair}"/>
        <path brush="9" d="M-20 12C-36-20 8-40 24-10C34 14 4 28-4 8" fill="{hair-light}"/>
        <path brush="3" d="M-19-8Q-6-28 14-18" fill="{hair-shine}"/>
        <path brush="7" d="M-10-4C10-18 20 10-14 24" fill="{hair-dark}"/>
      </g>
    </defs>
    <path form="half" d="M0-250C120-254 180-170 156-60L118 80L0 130" fill="{hair-dark}"/>
  </part>
  <part name="hair-front">
    <path form="half" d="M0-124Q70-130 108-104Q112-76 124-52L128 24L137 10L156-70L150-170L0-240" fill="{hair-dark}"/>
    <scatter href="#k" count="50" d="M-160-80C-220-300 220-300 160-80M-140-84C-160-236 160-236 140-84M-124-92C-90-140 90-140 124-92"/>
    <path brush="7" d="M-40-116C-70-96-40-70-30-86C-24-100-56-84-44-62M50-116C80-100 60-72 46-86" fill="{hair}"/>
  </part>
</drawing>
