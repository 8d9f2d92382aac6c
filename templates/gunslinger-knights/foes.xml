{% import "_cards.xml" as cards %}
{% call cards.card_page("Cut on the solid lines. Fold each flap under, and the card is its own cup.") %}
<cards columns="3" rows="2" grow="1">
  {% for foe in people %}
  {% set rank = 2 if blank else ["common", "tough", "dire"].index(foe.tier) %}
  <card pad="2.5" gap="1.5" name="the foe card">
    <column grow="1" stroke="ink" line="1.1" shape="notch" radius="2.2" inner="ink" pad="3 3.5" gap="1.2">
      <text style="title" size="25" weight="0.1" shadow="accent" leading="1" align="center" tracking="1">{{ "Wanted" if blank or foe.kind.family in ["outlaw", "grandee"] else "Beware" }}</text>
      {% if blank %}
      <blank h="16" min-h="10" grow="1" stroke="faint" dash="2 2" radius="2"/>
      <field label="Name" pitch="7"/>
      <row justify="between">{{ cards.choices(["Common", "Tough", "Dire"]) }}</row>
      {{ cards.entry("Tell", "", 2) }}
      {% else %}
      <column align="center">
        <art src="art/foe.svg?family={{ foe.kind.get('portrait', foe.kind.family) }}&amp;rank={{ rank }}" h="{{ 28 if paper.height < 290 else 33 }}" min-h="20"/>
      </column>
      <column>
        <text style="hand" size="22" leading="1" lines="1" min-size="15" align="center">{{ foe.name }}</text>
        <text style="label" color="ink" tracking="0.5" align="center">{{ foe.kind.name }}</text>
      </column>
      <row gap="1" valign="middle">
        <rule color="accent"/>
        <text style="heading" size="11" color="accent" w="fit" pad="0 0.6">{{ foe.tier }}</text>
        {% for _ in range(rank) %}<die hidden="true" color="accent" size="4.4"/>{% endfor %}
        <rule color="accent"/>
      </row>
      <column grow="1" justify="center"><text style="note" size="9.5" leading="1.22" align="center">{{ foe.tell }}</text></column>
      {% endif %}
      {{ cards.entry("Wants", foe.want) }}
      {# The tally is as long as the tier's greatest HP, so it gives nothing away. #}
      <row h="10.2" gap="1" valign="middle" justify="between" sides="top" stroke="ink" line="0.4" pad="1.2 0 0 0">
        <text style="label" tracking="0.3" w="fit">Damage</text>
        <track count="{{ [1, 6, 12][rank] }}" per-row="6" size="4.6" gap="0.7"/>
      </row>
    </column>
    <fold label="fold under"/>
    <overlay h="19">
      <art src="art/hatch.svg?w=57&amp;h=19" stretch="true"/>
      <row pad="2.5 2" gap="1.5">
        {{ cards.secret_dice(foe.hidden) }}
        {{ cards.plaque("Bonus", "" if blank else foe.bonus | signed) }}
        {{ cards.plaque("HP", foe.hp, 12) }}
      </row>
    </overlay>
  </card>
  {% endfor %}
</cards>
{% endcall %}
