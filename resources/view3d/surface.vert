VARYING vec3 place;
VARYING vec3 facing;
VARYING vec3 colour;
VARYING vec2 finish;

void MAIN()
{
    place = VERTEX;
    facing = NORMAL;
    colour = COLOR.rgb;
    finish = UV0;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
