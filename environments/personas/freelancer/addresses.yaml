# Drawn addresses lie all over the country, but her clients are local and her parents live in Ludlow.
facts:
  district: "{{ me.postcode | split: ' ' | first }}"
  clients:
    bakery: { company: { town: "{{ me.town }}", postcode: "{{ district }} {{ 1 | between: 9 }}QA", address: "{{ this.street }}, {{ this.town }} {{ this.postcode }}" } }
    brewery: { company: { town: "{{ me.town }}", postcode: "{{ district }} {{ 1 | between: 9 }}TL", address: "{{ this.street }}, {{ this.town }} {{ this.postcode }}" } }
    theatre: { company: { town: "{{ me.town }}", postcode: "{{ district }} {{ 1 | between: 9 }}BW", address: "{{ this.street }}, {{ this.town }} {{ this.postcode }}" } }
    dental: { company: { town: "{{ me.town }}", postcode: "{{ district }} {{ 1 | between: 9 }}HN", address: "{{ this.street }}, {{ this.town }} {{ this.postcode }}" } }
    architects: { company: { town: "{{ me.town }}", postcode: "{{ district }} {{ 1 | between: 9 }}RD", address: "{{ this.street }}, {{ this.town }} {{ this.postcode }}" } }
    ceramics: { company: { town: "{{ me.town }}", postcode: "{{ district }} {{ 1 | between: 9 }}JS", address: "{{ this.street }}, {{ this.town }} {{ this.postcode }}" } }
    cycles: { company: { town: "{{ me.town }}", postcode: "{{ district }} {{ 1 | between: 9 }}EF", address: "{{ this.street }}, {{ this.town }} {{ this.postcode }}" } }
  family:
    mum: { town: Ludlow, postcode: "SY8 {{ 1 | between: 4 }}LP", address: "{{ this.street }}, {{ this.town }} {{ this.postcode }}" }
    dad: { street: "{{ family.mum.street }}", town: Ludlow, postcode: "{{ family.mum.postcode }}", address: "{{ family.mum.address }}" }
