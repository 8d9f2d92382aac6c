{% import "look.xml" as look %}
{% import "_macros.xml" as own %}

{% macro face() %}
  <card pad="2.6">
    <column grow="1" pad="2 2.8 2.4 2.8" gap="0.8" radius="2.5" stroke="accent" line="0.7" justify="between">{{ caller() }}</column>
  </card>
{% endmacro %}

{# Without a hero, a card to fill in. #}
{% macro asset_card(hero=none, asset=none) %}
  {% call face() %}
    <text style="label" size="7" align="center">{{ asset.kind ~ " · " ~ asset.verb if hero else "Asset" }}</text>
    {% set wide = 48 if hero else 42 %}
    <column align="center">
      <overlay w="{{ wide }}" h="{{ wide * 82 / 110 }}">
        <art x="0" y="0" w="{{ wide }}" src="art/kind.svg?kind={{ asset.kind if hero and asset.kind.isalpha() else 'other' }}"/>
        <column x="{{ wide * 21 / 110 }}" y="{{ wide / 110 }}" w="{{ wide * 68 / 110 }}">{{ own.emblem(hero, wide * 68 / 110) }}</column>
      </overlay>
    </column>
    {% if hero %}
      <text font="display" size="11" leading="1.05" align="center" lines="2" min-size="9" h="7.5" valign="middle">{{ asset.name }}</text>
      <text italic="true" size="8.5" leading="1.13" align="center">“{{ asset.legend }}”</text>
      <text size="7.5" leading="1.1" bold="true" color="accent" align="center">{{ hero.name }}</text>
      <column gap="0">
        <field label="Taken by" pitch="7"/>
        <field label="Then by" pitch="7"/>
      </column>
    {% else %}
      <column gap="0">
        {% for label in ["Name", "Kind, Verb", "Legend", "", "Won by", "Taken by"] %}<field label="{{ label }}" pitch="7"/>{% endfor %}
      </column>
    {% endif %}
  {% endcall %}
{% endmacro %}

<page landscape="true" margin="8 8 13 8" align="center" justify="center">
  {{ look.footer("cut on the grey lines", landscape=true) }}
  <cards columns="4" rows="2" card-w="63" card-h="88" true-size="the Asset cards">
    {% for hero in people %}
      {% for asset in hero.assets %}{{ asset_card(none if blank else hero, asset) }}{% endfor %}
    {% endfor %}
    {% for unused in range(2 * (4 - people|length)) %}{{ asset_card() }}{% endfor %}
  </cards>
</page>
