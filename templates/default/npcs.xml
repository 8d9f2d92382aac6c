{% extends "cards.xml" %}
