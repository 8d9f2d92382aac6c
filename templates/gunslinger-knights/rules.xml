{% import "look.xml" as look %}
{% import "_macros.xml" as west %}

{% macro cell(text) %}<text size="8" leading="1.2" align="center">{{ text }}</text>{% endmacro %}

{% call look.page(gap=3) %}
<column name="the masthead">
  {{ west.title() }}
  <overlay h="26" min-h="22">
    <art src="art/daylands.svg" align="right"/>
    <column x="1.5" y="1" w="70">{{ west.subtitle() }}</column>
  </overlay>
</column>

<column gap="1.2" grow="1" name="making a hero">
  {{ look.heading("Make a hero", "For a GM, " ~ game.players.min ~ " to " ~ game.players.max ~ " players, a handful of d6 and one cup.") }}
  <row gap="4">
    {% for block in [rule.stats, rule.weapons, rule.motivation] %}<column>{{ west.paragraphs(block) }}</column>{% endfor %}
  </row>
  <column grow="1">
    <grid columns="6.5 * 17 30 27 28" gap="2" pad="0.6 0 0.5" sides="bottom" stroke="ink" line="0.9" valign="baseline">
      <text style="label" caps="false" align="center">d6</text>
      <text style="label">Stat <span style="note" size="8" caps="false" bold="false" tracking="0">and whose main stat it is</span></text>
      <text style="label">Weapon</text><space/><text style="label">Drive</text><text style="label">Object</text>
    </grid>
    {% for face in range(1, 7) %}
    {% set stat = tables.stats.rows[face - 1].value %}
    {% set arms = tables.arms.rows | map(attribute="value") | selectattr("face", "eq", face) | list %}
    <row grow="1" pad="0.6 0" gap="2" valign="middle" sides="bottom" stroke="{{ 'ink' if loop.last else 'faint' }}" line="{{ 0.9 if loop.last else 0.4 }}">
      <die face="{{ face }}" size="6.5"/>
      <text size="8.5" leading="1.12"><span bold="true" size="10.5">{{ stat.name }}</span> {{ stat.covers }}.
        {% if stat.magic %}<k>Pay 1 HP</k> to {{ stat.magic }}. {% elif stat.callings %}<br/>{% endif %}<i>{{ stat.callings }}</i></text>
      <art src="art/weapon.svg?face={{ face }}" w="17"/>
      <text w="30" size="8" leading="1.15"><b>{{ arms | map(attribute="name") | listed("or") | capitalize }}:</b>
        {{ arms[0].use }}, {{ arms[0].dice | replace(" ", "\u00a0") }}{% if arms[0].paired %}; a pair, {{ arms[0].paired | replace(" ", "\u00a0") }}{% endif %}</text>
      <text w="27" size="8" leading="1.15">{{ tables.drives.rows[face - 1].text }}</text>
      <text w="28" size="8" leading="1.15">{{ tables.objects.rows[face - 1].text }}</text>
    </row>
    {% endfor %}
  </column>
</column>

<column gap="1.2" name="tasks">
  {{ look.heading(rule.tasks.heading) }}
  <row gap="4">
    <column w="64" gap="1.2">{{ west.paragraphs(rule.tasks) }}</column>
    <row gap="1">
      {% for row in tables.difficulties.rows %}
      {% set hidden = loop.index0 %}
      <column gap="0.4" grow="{{ [3, 4, 5][hidden] }}">
        <row gap="0.8" h="18" justify="center" valign="middle">
          <die face="{{ [4, 2, 5][hidden] }}" size="{{ 7 if hidden else 10 }}" rotate="-8"/>
          {% if hidden %}<text style="subheading" w="fit">+</text>{{ west.cup(hidden) }}{% endif %}
        </row>
        <text align="center" size="8.5" leading="1.2"><span bold="true" size="10.5">{{ row.value.name }}{{ row.value.mark }}</span><br/><i>task, or {{ row.value.foe | lower }} foe</i></text>
        {{ cell(row.value.dice ~ " " ~ row.value.when) }}
      </column>
      {% endfor %}
    </row>
  </row>
</column>

<column gap="1.2" name="fights">
  {{ look.heading(rule.combat.heading) }}
  <row gap="4">
    {% for start in [0, 2, 4] %}<column gap="1.2">{{ west.paragraphs(rule.combat, start, start + 2) }}</column>{% endfor %}
  </row>
  {% if house_rules %}
  <text pad="1 3" fill="accent 11%" shape="notch" radius="1" align="center"><span style="label">House rule</span> <b>{{ rule.flee.heading }}.</b> {{ rule.flee.text }}</text>
  {% endif %}
</column>

<row gap="4" name="rest, growth and death">
  <column gap="1.2" w="95">
    {{ look.heading(rule.rest.heading ~ " & " ~ rule.growth.heading) }}
    {{ west.paragraphs(rule.rest) }}{{ west.paragraphs(rule.growth) }}
  </column>
  <row gap="1" valign="top">
    <column gap="1.2"><text style="heading">{{ rule.raven.heading }}</text>{{ west.paragraphs(rule.raven) }}</column>
    <art src="art/raven.svg" w="21"/>
  </row>
</row>
{% endcall %}
