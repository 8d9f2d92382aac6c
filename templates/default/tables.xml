{% import "look.xml" as look %}
{% call look.page() %}
<column once="true">{{ look.masthead(handout.title, game.title, compact=true) }}</column>
<flow gap="3">
{% for table in tables.values() if not table.hidden %}
  <column keep="true">{{ look.heading(table.title, table.die) }}</column>
  <columns count="{{ 4 if table.rows | map(attribute='text') | map('length') | max < 20 else 2 }}" gap="5">
  {% for row in table.rows %}<row gap="2"><text w="13" style="small" align="right"><k>{{ row.range }}</k></text><text style="small">{{ row.text }} {{ row.detail }}</text></row>{% endfor %}
  </columns>
{% endfor %}
</flow>
{% endcall %}
