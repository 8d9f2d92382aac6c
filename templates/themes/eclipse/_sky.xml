{# Pieces of SVG path data for sky pictures. Angles run clockwise from twelve o'clock. #}

{% macro at(r, angle) %}{{ (r * sin(angle))|round(2) }} {{ (-r * cos(angle))|round(2) }}{% endmacro %}

{% macro ray(start, end, angle) %}M{{ at(start, angle) }}L{{ at(end, angle) }}{% endmacro %}

{# A four-pointed star, and a dot, around the point where the pen stands. #}
{% macro spark(r) -%}
  {% set a, b = (r * 0.13)|round(2), (r * 0.87)|round(2) -%}
  m0 -{{ r }}q{{ a }} {{ b }} {{ r }} {{ r }}q-{{ b }} {{ a }} -{{ r }} {{ r }}q-{{ a }} -{{ b }} -{{ r }} -{{ r }}q{{ b }} -{{ a }} {{ r }} -{{ r }}z
{%- endmacro %}

{% macro dot(r) %}m-{{ r }} 0a{{ r }} {{ r }} 0 0 1 {{ 2 * r }} 0a{{ r }} {{ r }} 0 0 1 -{{ 2 * r }} 0z{% endmacro %}

{# Stars from a list of (x, y, radius): the smallest are dots. #}
{% macro stars(list) -%}
  {% for x, y, r in list %}M{{ x }} {{ y }}{{ spark(r) if r >= 1 else dot(r) }}{% endfor %}
{%- endmacro %}
