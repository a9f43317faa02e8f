<drawing kind="girlfriend"
  skin="#e8b48e" shade="#c98763" deep="#8d4c34" glow="#fad3b0" blush="#e8705f" ink="#2b1712"
  lip="#cf625a" lip-line="#702428" iris="#a9772f" brow-colour="#46291c"
  hair="#5c3622" hair-dark="#2f1a13" hair-light="#8a5632" hair-shine="#cf9a64" parting="50"
  jaw="C136-20 138 34 131 76C122 130 98 160 52 195Q26 213 0 213"
  upper-lid="M-62 12C-50-16-24-29 2-29C28-29 52-18 65 0" lower-lid="C48 12 28 16 2 15C-24 14-44 14-62 12"
  brow="M23-42Q23-52 34-54C52-60 72-64 86-60Q104-54 116-38Q100-49 85-50C66-51 46-44 23-42Z" brow-lift="0 -4"
  nose-size=".96 1.02" mouth-at="0 136" eye-size=".52 .52"
  hair-shadow="M40-140C0-84-110-70-118 70L-170 70L-170-200L170-200L170 70L120 70C120-40 90-100 40-140Z"
  ears="" eyewear="glasses" backdrop="#ffc773" backdrop-deep="#d8566e">
  <portrait yaw=".12" tilt="6" gaze="-4" mouth="grin" outfit="shirt" cloth="#5f8fbf" fold="#34547f"/>
  <beach yaw="-.16" tilt="-5" gaze="5" mouth="grin" outfit="sweater" extras="pendant" cloth="#fff4e4" fold="#cfa898"
    sky-high="#4a9cf4" sky="#8fd4ff" sky-low="#e0f4ff"/>
  <mirror yaw=".14" tilt="-6" gaze="7" mouth="smirk" cloth="#f0b83e" fold="#ae7424"
    wall="#7c9c9c" wall-deep="#2c4858" decor="bookshelf"/>
  <car right-eye="wink" yaw="-.18" tilt="6" gaze="6" mouth="grin" outfit="jacket" cloth="#c08a58" fold="#754a30"/>
  <cafe yaw="-.12" tilt="-5" gaze="4" mouth="smirk" outfit="cardigan" cloth="#cf5c42" fold="#86321f"
    wall="#8ca4b4" wall-deep="#2c3a50"/>

  <part name="hair-back">
    <path form="half" d="M0-230C130-234 180-130 184 0C210 100 210 200 150 246L0 236" fill="{hair-dark}"/>
  </part>
  <part name="hair-front">
    <place part="lock" count="7" guides="M-130-80C-140 0-128 60-130 110C-130 170-110 220-84 244M-170-110C-200-40-196 20-214 90C-234 180-190 250-120 262"/>
    <place part="lock" count="11" length=".36" guides="M38-152C80-146 104-100 118-56C134 0 126 60 128 110C128 170 112 216 88 244M44-230C110-240 164-186 178-110C190-40 196 20 212 90C230 180 190 250 122 262"/>
    <place part="lock" count="12" length=".45" guides="M40-152C10-146-16-110-66-86C-120-60-126 20-186 76M48-230C-50-268-150-220-180-120C-198-60-180 0-186 76"/>
    <place part="tufts" width="13" lines="M40-154C0-130-10-84-80-66M-186 20C-214 100-246 170-186 244M188 20C212 100 242 170 190 240M-150 100C-170 180-140 230-96 256M156 100C174 180 144 230 100 258"/>
    <path brush="6" d="M39-150Q48-190 46-228M44-186Q0-196-50-156" fill="{hair-dark}" opacity=".7"/>
    <place part="wisps" lines="M40-152C100-120 126-30 114 70M20-240C-100-280-196-180-200-70"/>
    <place part="rim-light" lines="M-30-241C-130-232-184-160-188-60M-210 70C-228 140-216 200-180 236"/>
  </part>
</drawing>
