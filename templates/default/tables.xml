{% import "look.xml" as look %}
{% import "_lookups.xml" as lookups %}
{% call look.page(enlarge=1.25) %}
<column once="true">{% block masthead %}{{ look.masthead(game.title, handout.title, game.pitch, compact=true) }}{% endblock %}</column>
<flow gap="4.5">
  {% block tables %}
  {% for table in tables.values() if not table.hidden %}
  <column keep="true" gap="1">
    {{ look.heading(table.title, lookups.die_note(table)) }}
    {% if table.note %}<text style="note">{{ table.note | inline }}</text>{% endif %}
  </column>
  {{ lookups.table(table, 105, chances=true) }}
  {% endfor %}
  {% endblock %}
</flow>
{% endcall %}
