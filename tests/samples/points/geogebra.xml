<?xml version="1.0" encoding="utf-8"?>
<geogebra format="5.0">
<construction title="">
<element type="point" label="A"><show object="true"/><coords x="0.0" y="0.0" z="1.0"/></element>
<element type="point" label="B"><show object="true"/><coords x="-12.0" y="0.0" z="-2.0"/></element>
<element type="point3d" label="C"><show object="true"/><coords x="0" y="6" z="0" w="1"/></element>
<element type="point" label="D"><show object="true"/><coords x="4.5E0" y="6.0" z="3.0"/></element>
<element type="point" label="E"><show object="false"/><coords x="9.0" y="9.0" z="1.0"/></element>
<element type="point" label="F"><show object="true"/><coords x="NaN" y="NaN" z="NaN"/></element>
<command name="Polygon"><input a0="A" a1="B" a2="C"/><output a0="t1" a1="c" a2="a" a3="b"/></command>
<element type="polygon" label="t1"><show object="true"/></element>
<element type="segment" label="c"><show object="true"/><coords x="0" y="6" z="0"/></element>
<element type="segment" label="a"><show object="false"/></element>
<element type="segment" label="b"><show object="true"/></element>
<command name="Segment"><input a0="D" a1="B"/><output a0="f"/></command>
<element type="segment" label="f"><show object="true"/></element>
<command name="Segment"><input a0="D" a1="E"/><output a0="g"/></command>
<element type="segment" label="g"><show object="true"/></element>
<element type="conic" label="k"><show object="true"/></element>
</construction>
</geogebra>
