{# The neutral look, "almanac". A theme supplies its own file with the same macros. #}
{% import "parts.xml" as parts %}

{% macro page(note="", enlarge=1, gap=4, bookmark="") %}
<page margin="16 16.5 20" gap="{{ gap }}" enlarge="{{ enlarge }}" bookmark="{{ bookmark }}">
  <backdrop>
    <art src="default/art/frame.svg?w={{ paper.width }}&amp;h={{ paper.height }}" x="0" y="0" w="{{ paper.width }}"/>
    <column x="14" y="{{ paper.height - 12.8 }}" w="{{ paper.width - 28 }}">{{ parts.footer(note) }}</column>
  </backdrop>
  {{ caller() }}
</page>
{% endmacro %}

{% macro masthead(title, kicker="", pitch="", compact=false) %}
<row gap="5" valign="middle" name="the masthead">
  <column gap="1.2">
    {% if kicker %}<text style="label" size="8.5" tracking="1.4">{{ kicker }}</text>{% endif %}
    <text style="title" size="{{ 32 if compact or title | length > 24 else 46 }}" lines="{{ 2 if title | length > 32 else 1 }}" min-size="22" leading="1">{{ title }}</text>
    {% if pitch %}<text style="{{ 'note' if compact else 'lead' }}">{{ pitch }}</text>{% endif %}
  </column>
  <art src="default/art/cup.svg" h="{{ 24 if compact else 38 }}" min-h="{{ 17 if compact else 24 }}"/>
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
