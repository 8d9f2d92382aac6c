{% import "look.xml" as look %}
{% import "_macros.xml" as notice %}

{% macro clause(number, block) %}
<column gap="1.3" name="{{ block.heading }}">
  {{ look.heading(block.heading, mark=number) }}
  {% for part in block.text | markdown("k") if part.kind == "paragraph" %}
  <row gap="1">
    <text w="6" bold="true">{{ number }}.{{ loop.index }}</text>
    <text>{{ part.text }}</text>
  </row>
  {% endfor %}
  {% set items = block.text | markdown | selectattr("kind", "eq", "item") | list %}
  {% if items %}
  <column pad="0 0 0 7" gap="0">
    {% for item in items %}
    <text style="small" pad="0.5 0" stroke="faint" line="0.3" sides="top">{{ item.text }}</text>
    {% endfor %}
  </column>
  {% endif %}
</column>
{% endmacro %}

{% macro figure(label, value, colour="ink") %}
<column w="fit" gap="0.5" align="center">
  <text style="label" size="7" w="fit">{{ label }}</text>
  <text style="hand" size="22" leading="0.9" color="{{ colour }}" w="fit">{{ value }}</text>
</column>
{% endmacro %}

{% call look.page(gap=3) %}
<row gap="3" name="the masthead">
  <column gap="2" justify="between">
    <text style="label" size="8">Do not ignore this letter</text>
    <text style="title" size="46" tracking="-4.2" lines="1">{{ game.title }}</text>
    <text style="lead" size="10">{{ game.pitch }}</text>
    <row gap="3" pad="1.5 0" stroke="ink" line="0.5" sides="top bottom" justify="between">
      {% for label, value in [("Our ref", notice.reference("rules")), ("Debtors", game.players.min ~ " to " ~ game.players.max), ("GM", "None"), ("Enclose", "Many d6, a coin")] %}
      <column w="fit" gap="0.5">
        <text style="label" size="7">{{ label }}</text>
        <text style="small" bold="true">{{ value }}</text>
      </column>
      {% endfor %}
    </row>
  </column>
  <overlay w="74" h="50">
    <art src="art/post.svg?lines=0"/>
    <text x="11" y="29.3" w="30" rotate="-3" style="small" size="8" leading="1.1"><b>The Occupier</b><br/>We know you’re in</text>
    {{ look.stamp(["Final", "demand"], 56, 37.5, 35, 18, 22, -14) }}
  </overlay>
</row>

<row gap="3" valign="middle" pad="2 3" fill="tint" stroke="accent" line="0.9" name="the content note">
  <text style="label" w="27" tracking="0">{{ rule.content.heading }}</text>
  <text>{{ rule.content.text | inline }}</text>
</row>

<row gap="6" grow="1" name="the clauses">
  <column gap="2.5" justify="between">
    {% for id in ["account", "due", "turn"] %}{{ clause(loop.index, rule[id]) }}{% endfor %}
  </column>
  <column gap="2.5" justify="between">
    {% for id in ["failure", "using", "abusing", "variant"] %}{{ clause(loop.index + 3, rule[id]) }}{% endfor %}
  </column>
</row>

{% set due, faces = 5, [5, 2, 1, 4, 3, 6, 2, 3] %}
{% set paid = faces | select("ge", 4) | list | length %}
<row gap="3" valign="middle" justify="between" pad="2 3" stroke="ink" line="0.7" radius="2.5" name="the specimen turn">
  <column w="33" gap="0.8">
    <text style="label" size="7">Specimen turn</text>
    <text style="small">Charm 5, Denial {{ faces | length - 5 }}: roll {{ faces | length }} dice.</text>
  </column>
  <row w="fit" gap="1.4">
    {% for face in faces %}
    <die face="{{ face }}" size="7.6" color="{{ 'accent' if face >= 4 else 'muted' }}" rotate="{{ (-7, 4, -2, 8)[loop.index0 % 4] }}"/>
    {% endfor %}
  </row>
  {{ figure("CR due", due) }}
  {{ figure("Paid", paid) }}
  {{ figure("Bad Shit", (paid - due) | signed, "accent") }}
</row>

<column gap="2" name="the slip">
  {{ notice.tear("Detach and return") }}
  <row gap="6">
    <column gap="1.5" grow="2">
      {{ look.heading(rule.out.heading, mark=8) }}
      {{ notice.endings(rule.out) }}
      {% for part in rule.out.text | markdown("k") if part.kind == "paragraph" %}
      <text>{{ part.text }}</text>
      {% endfor %}
    </column>
    <column w="46" gap="1.5" justify="between">
      {% if house_rules %}
      <column gap="0.8" pad="2" stroke="accent" line="0.6">
        <text style="label">House rule</text>
        <text style="small">{{ rule.last_round.text | inline }}</text>
      </column>
      {% else %}
      <art src="art/tint.svg?w=46&amp;h=17" w="46"/>
      {% endif %}
      <art src="art/barcode.svg" h="7" stretch="true"/>
    </column>
  </row>
</column>
{% endcall %}
