{% import "look.xml" as look %}
{% import "_cards.xml" as cards %}
{% set stat_names = ["pump", "hunt", "precede", "tame", "wander"] %}

{% macro number(n) %}
<column w="6.4" h="6.4" shape="oval" fill="accent" justify="center"><text bold="true" size="11" color="paper" align="center">{{ n }}</text></column>
{% endmacro %}

{# What the GM needs of a card, without hunting for it. #}
{% macro brief(name, facts) %}<text size="8.5" leading="1.2"><b>{{ name }}</b>{{ facts }}</text>{% endmacro %}

{% call look.page(gap=3.2) %}
<column gap="1" name="the masthead">
  <text style="heading" size="11" color="accent" tracking="1.2" align="center">{{ game.title }}</text>
  {% if blank %}
  <field label="Adventure" size="24" pitch="10"/>
  <field label="Motivation"/>
  {% else %}
  <text style="title" size="36" weight="0.15" shadow="accent" leading="1" align="center" lines="1" min-size="22">{{ person.quest.title }}</text>
  <text style="hand" size="18" align="center" lines="1" min-size="15">{{ person.motivation }}</text>
  {% endif %}
  <overlay h="34">
    <art src="art/trail.svg" stretch="true"/>
    {% for n in range(1, 6) %}<column x="{{ n * 20 - 10 }}%" y="31" anchor="center" w="6.4">{{ number(n) }}</column>{% endfor %}
  </overlay>
</column>

<column grow="1" name="the scenes">
  {% for scene in person.scenes %}
  <row gap="3" pad="1.3 0" grow="1" valign="middle" sides="top" stroke="ink" line="{{ 1 if loop.first else 0.4 }}">
    {{ number(loop.index) }}
    {% if blank %}
    <field label="Scene" lines="2" pitch="7"/>
    {% else %}
    <column gap="0.3">
      <text style="heading" size="11.5" tracking="0.3">{{ scene.place }}</text>
      <text size="9.5" leading="1.25">{{ scene.story }}</text>
    </column>
    <column w="64" gap="0.8" pad="0 0 0 2.5" sides="left" stroke="accent" line="0.5">
      {% for npc in (cast.npc | selectattr("name", "eq", scene.person) | list)[:1] %}
      {{ brief(npc.name, ", " ~ npc.trade.name | lower ~ ". " ~ (cards.about("Secret:", npc.secret) if scene.foe or scene.obstacle else cards.about("Wants", npc.want))) }}
      {% endfor %}
      {% for foe in (cast.foe | selectattr("name", "eq", scene.foe) | list)[:1] %}
      {{ brief(foe.name, ", " ~ foe.kind.name | lower ~ ": " ~ foe.tier ~ ", " ~ foe.bonus | signed ~ ",\u00a0" ~ foe.hp ~ "\u00a0HP.") }}
      {% endfor %}
      {% for obstacle in (cast.obstacle | selectattr("name", "eq", scene.obstacle) | list)[:1] %}
      {{ brief(obstacle.name, ": " ~ obstacle.tier ~ ", target\u00a0" ~ obstacle.target ~ ".") }}
      {% endfor %}
    </column>
    {% endif %}
  </row>
  {% endfor %}
</column>

<column gap="0.6" name="the roster">
  {{ look.heading("The company") }}
  <grid columns="* 15 15 15 15 15 10 27" gap="0" row-gap="0" valign="middle" rules="faint" sides="bottom" stroke="ink" line="0.4">
    <text style="label" pad="0.5 0">Hero</text>
    {% for label in stat_names + ["HP", "Damage"] %}<text style="label" tracking="0.2" align="center">{{ label }}</text>{% endfor %}
    {% for hero in party %}
    {% if blank %}
    {% for _ in range(8) %}<blank h="7"/>{% endfor %}
    {% else %}
    <text style="hand" size="15" leading="1.05" pad="0.3 0" lines="1" min-size="11">{{ hero.name }}</text>
    {% for stat in stat_names %}<text style="hand" size="15" leading="1" align="center">{{ hero.stats[stat] }}</text>{% endfor %}
    <text style="hand" size="15" leading="1" align="center" color="accent">{{ hero.hp }}</text>
    <blank h="5"/>
    {% endif %}
    {% endfor %}
  </grid>
  {# A small company leaves room for notes. #}
  {% if party | length < 5 %}<field label="Loose ends" lines="{{ 5 - party | length }}" pitch="7"/>{% endif %}
</column>

<column gap="1.4" name="the pre-rolled dice">
  {{ look.heading("Dice in hand", "Cross off a column for each roll. Use one hidden die if hard, both if dire.") }}
  <row valign="stretch">
    <column w="15" gap="1">
      <text style="label" h="7" valign="middle" tracking="0.3">Open</text>
      <text style="label" grow="1" valign="middle" tracking="0.3">Hidden</text>
    </column>
    {% for throw in person.dice %}
    <column gap="1" align="center" sides="left" stroke="faint" line="0.4">
      {% for face, size in [(throw.open, 7), (throw.first, 5), (throw.second, 5)] %}
      {% if blank %}<blank w="{{ size }}" h="{{ size }}" stroke="ink" radius="1"/>
      {% else %}<die face="{{ face }}" size="{{ size }}" color="{{ 'ink' if loop.first else 'accent' }}"/>{% endif %}
      {% endfor %}
    </column>
    {% endfor %}
  </row>
</column>
{% endcall %}
