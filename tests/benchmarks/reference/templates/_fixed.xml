{% macro frame() %}
<backdrop><space x="7" y="7" w="{{ paper.width - 14 }}" h="{{ paper.height - 14 }}" stroke="ink" line="1.5" radius="2.8"/></backdrop>
{% endmacro %}

{% macro title() %}<text style="head" size="24">{{ game.title }}</text>{% endmacro %}

{% macro boxes() %}
<grid columns="5">
  {% for field in fields.character[:35] %}<text style="caption" h="12" pad="1.5 1.8" stroke="ink" line="0.5">{{ field.label }}</text>{% endfor %}
</grid>
{% endmacro %}

{% macro ruling(first, second, third) %}
<grid columns="5* 2* 2*">
  {% for head in (first, second, third) %}<text style="head" h="6.35" pad="1 1.8" fill="#ddd" stroke="ink" line="0.5">{{ head }}</text>{% endfor %}
  {% for _ in range(18) %}<space h="6.35" stroke="ink" line="0.5"/>{% endfor %}
</grid>
{% endmacro %}

{% macro rule_text() %}
<columns gap="6.7" row-gap="4">
  {% for block in rules %}<text><span style="head">{{ block.heading }}</span><br/>{{ block.text }}</text>{% endfor %}
</columns>
{% endmacro %}
