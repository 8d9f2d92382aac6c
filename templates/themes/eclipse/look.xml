{# The eclipse look: no frame, an eclipse among its orbits, and moon phases for headings. #}

{% macro footer(note="") %}
  <backdrop>
    <row x="11" y="{{ paper.height - 8 }}" anchor="bottom left" w="{{ paper.width - 22 }}" gap="6" valign="bottom">
      <text style="credit" grow="3">{{ game.credit }}</text>
      <text style="credit" grow="2" align="right">{{ [handout.title, note, "seed " ~ seed]|select|join(" · ") }}</text>
    </row>
  </backdrop>
{% endmacro %}

{% macro page(note="", enlarge=1, gap=4, bookmark="") %}
  <page margin="10.5 11 15 11" gap="{{ gap }}" enlarge="{{ enlarge }}"{% if bookmark %} bookmark="{{ bookmark }}"{% endif %}>
    {{ footer(note) }}
    {{ caller() }}
  </page>
{% endmacro %}

{% macro masthead(title, kicker="", pitch="", compact=false) %}
  <row gap="3" valign="middle" name="the masthead">
    <column gap="1.2">
      {% if kicker %}<text style="label" size="8">{{ kicker }}</text>{% endif %}
      <text style="title" lines="{{ 1 if title|length < 26 else 2 }}" min-size="18" leading="1"{% if compact or title|length >= 26 %} size="28"{% endif %}>{{ title }}</text>
      {% if pitch %}<text size="{{ 9.5 if compact else 10.5 }}">{{ pitch }}</text>{% endif %}
    </column>
    <art src="art/eclipse.svg" w="{{ 38 if compact else 57 }}"/>
  </row>
{% endmacro %}

{# `phase` (0 to 4) lets a page darken the moon from one heading to the next. #}
{% macro heading(text, note="", phase=none) %}
  <row gap="2.4" valign="middle" keep="true">
    <art src="art/moon.svg?phase={{ text|length % 4 if phase is none else phase }}" w="5.8"/>
    <text style="heading" w="fit">{{ text }}</text>
    <row gap="0" valign="middle">
      <rule color="accent" line="0.5"/>
      <space w="1.5" h="1.5" shape="oval" stroke="accent"/>
    </row>
    {% if note %}<text style="note" w="fit">{{ note }}</text>{% endif %}
  </row>
{% endmacro %}

{% macro panel(grow=0, pad=3.5) %}
  <column grow="{{ grow }}" pad="{{ pad }}" gap="2" radius="2.5" fill="accent 6%" stroke="accent" line="0.5">{{ caller() }}</column>
{% endmacro %}

{% macro bullet() %}<art src="art/spark.svg" w="2.8"/>{% endmacro %}

{% macro ornament(h=12) %}<art src="art/planet.svg" h="{{ h }}"/>{% endmacro %}
