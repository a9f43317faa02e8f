<!-- Each mouth has a "-shade" part, which is drawn blurred on the skin beneath it. -->
<drawing>
  <part name="smile">
    <path form="half" d="M0-12Q7-17 14-16C26-14 38-8 53-9C42 10 26 25 0 25" fill="{lip}"/>
    <path form="half" d="M0-12Q7-17 14-16C26-14 38-8 53-9Q26 4 0 4" fill="{lip-line}" opacity=".3"/>
    <path brush="3.5" d="M-58-12C-40 1-22 0-12 1Q0 5 12 1C22 0 40 1 58-12" fill="{lip-line}"/>
    <path brush="5" d="M-22 10Q-6 15 12 12" fill="#fff" opacity=".33"/>
  </part>
  <part name="smile-shade">
    <path brush="9" d="M-28 26Q2 39 30 25M54-24Q66-14 60-2M-54-24Q-64-14-59-3M3-36Q5-26 2-14" fill="{shade}"/>
  </part>

  <part name="smirk">
    <path d="M-50-3C-36-6-26-16-14-16Q-6-16 0-12Q7-18 14-18C28-16 38-12 54-15C44 8 28 25 0 25C-24 25-38 12-50-3Z" fill="{lip}"/>
    <path d="M-50-3C-36-6-26-16-14-16Q-6-16 0-12Q7-18 14-18C28-16 38-12 54-15Q10 12-50-3Z" fill="{lip-line}" opacity=".3"/>
    <path brush="3.5" d="M-55-4C-38 2-22 0-12 1Q0 5 12 0C24-1 44-4 60-19" fill="{lip-line}"/>
    <path brush="5" d="M-22 11Q-6 15 12 11" fill="#fff" opacity=".33"/>
  </part>
  <part name="smirk-shade">
    <path brush="9" d="M-28 27Q2 39 30 24M46-44Q72-26 64-4M-52-12Q-58-5-55 3M3-36Q5-26 2-14" fill="{shade}"/>
  </part>

  <part name="grin">
    <path form="half" d="M0-16Q7-20 15-19C30-17 44-14 60-17C50 14 30 35 0 35" fill="{lip}"/>
    <path form="half" d="M0-5C18-8 40-9 58-16C44 8 24 18 0 18" fill="{lip-line}"/>
    <path form="half" d="M0-4C18-7 34-8 48-11L44-1Q26 12 0 12" fill="{white}"/>
    <path form="pair" d="M30-7L48-11L44-1L30 7Z" fill="{shade}" opacity=".35"/>
    <path brush="3" d="M-64-19C-40-8-20-7 0-5C20-7 40-8 64-19" fill="{lip-line}"/>
    <path brush="4" d="M-22 23Q-6 28 12 25" fill="#fff" opacity=".3"/>
  </part>
  <part name="grin-shade">
    <path brush="8" d="M-26 37Q2 48 28 36M38-58C58-44 76-26 66 4M-38-58C-58-44-74-26-66 2" fill="{shade}"/>
  </part>
</drawing>
