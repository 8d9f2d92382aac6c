{# The neutral look, "almanac". A theme supplies its own file with the same macros. #}
{% import "parts.xml" as parts %}

{% macro page(note="", enlarge=1, gap=4, bookmark="") %}
<page margin="17 16 20" gap="{{ gap }}" enlarge="{{ enlarge }}" bookmark="{{ bookmark }}">
  <backdrop>
    <space x="10" y="10" w="{{ paper.width - 20 }}" h="{{ paper.height - 25.5 }}" stroke="ink" line="1.1" inner="accent" shape="bevel" radius="3"/>
    <column x="14" y="{{ paper.height - 14.2 }}" w="{{ paper.width - 28 }}">{{ parts.footer(note) }}</column>
  </backdrop>
  {{ caller() }}
</page>
{% endmacro %}

{% macro masthead(title, kicker="", pitch="", compact=false) %}
<row gap="5" valign="middle" name="masthead">
  <column gap="1.2">
    {% if kicker %}<text style="label" size="8.5" tracking="1.4">{{ kicker }}</text>{% endif %}
    <text style="title" size="{{ 32 if compact else 46 }}" lines="1" min-size="24">{{ title }}</text>
    {% if pitch %}<text style="lead">{{ pitch }}</text>{% endif %}
  </column>
  <art src="art/rosette.svg" h="{{ 22 if compact else 36 }}" min-h="{{ 16 if compact else 24 }}"/>
</row>
{% endmacro %}

{% macro heading(text, note="") %}
<row gap="2" valign="middle" keep="true">
  {{ bullet() }}
  <text style="heading" w="fit">{{ text }}</text>
  <rule color="accent" line="0.6"/>
  {% if note %}<text style="note" w="fit" align="right">{{ note }}</text>{% endif %}
</row>
{% endmacro %}

{% macro panel(grow=0, pad=3.5) %}
<column grow="{{ grow }}" pad="{{ pad }}" gap="2" stroke="accent" fill="accent 5%" shape="bevel" radius="2">{{ caller() }}</column>
{% endmacro %}

{% macro bullet() %}<art src="art/lozenge.svg" w="2.5"/>{% endmacro %}

{% macro ornament(h=12) %}<art src="art/rosette.svg" h="{{ h }}"/>{% endmacro %}
