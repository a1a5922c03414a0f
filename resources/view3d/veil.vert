VARYING vec4 tint;
// Where it is among the billows of smoke, and 1 if there are any.
VARYING vec3 billow;

void MAIN()
{
    tint = COLOR;
    billow = UV0.y > 0.0 ? vec3((VERTEX.xy + 1.7 * VERTEX.z) * 4.0 / UV0.y, 1.0) : vec3(0.0);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
