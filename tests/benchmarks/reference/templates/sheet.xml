{% import "_fixed.xml" as fixed %}
<page margin="12.7" gap="5">
  {{ fixed.frame() }}
  {{ fixed.title() }}
  <overlay>
    {{ fixed.boxes() }}
    <grid columns="5" gap="3.6" pad="6 1.8 1.76" row-gap="7.76">
      {% for value in person.values()[:35] %}<text>{{ value }}</text>{% endfor %}
    </grid>
  </overlay>
  <row gap="6.7">
    <overlay>
      {{ fixed.ruling("Skill", "Die", "Bonus") }}
      <grid columns="45.9 16.2 *" gap="3.6" pad="7.4 1.8 1.05" row-gap="2.12">
        {% for skill in person.skills %}<text>{{ skill.name }}</text><text>{{ skill.die }}</text><text>+{{ skill.bonus }}</text>{% endfor %}
      </grid>
    </overlay>
    <overlay>
      {{ fixed.ruling("Gear", "Qty", "Cost") }}
      <grid columns="45.9 16.2 *" gap="3.6" pad="7.4 1.8 1.05" row-gap="2.12">
        {% for item in person.gear %}<text>{{ item.name }}</text><text>{{ item.number }}</text><text>${{ item.cost }}</text>{% endfor %}
      </grid>
    </overlay>
  </row>
  <text>{{ person.story }}</text>
  <track count="6" mark="circle" size="5.6" gap="2.8"/>
  {{ fixed.rule_text() }}
</page>
