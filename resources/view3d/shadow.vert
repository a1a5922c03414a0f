VARYING vec4 tint;
VARYING vec3 billow;

void MAIN()
{
    tint = COLOR;
    billow = vec3(0.0);
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
