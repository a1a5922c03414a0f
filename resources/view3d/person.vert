VARYING vec3 place;
VARYING vec3 facing;
VARYING vec3 colour;
VARYING vec2 finish;

// Forwards, about a level axis at that height.
vec3 swung(vec3 point, float height, float angle)
{
    float c = 1.0 - 0.5 * angle * angle;
    float s = angle * (1.0 - angle * angle / 6.0);
    float drop = point.z - height;
    return vec3(point.x * c - drop * s, point.y, height + point.x * s + drop * c);
}

vec3 garmentColour(float garment, float luck, vec3 shirt)
{
    vec3 skin = mix(vec3(0.96, 0.79, 0.66), vec3(0.45, 0.30, 0.21), pow(fract(luck * 7.0), 2.0));
    vec3 trousers = mix(vec3(0.16, 0.21, 0.33), vec3(0.42, 0.39, 0.35), fract(luck * 13.0));
    vec3 hair = mix(vec3(0.12, 0.10, 0.09), vec3(0.62, 0.47, 0.27), pow(fract(luck * 29.0), 3.0));
    return garment < 0.5 ? shirt
         : garment < 1.5 ? skin
         : garment < 2.5 ? trousers
         : garment < 3.5 ? hair : vec3(0.13);
}

void MAIN()
{
    // 1 is a thigh, 2 a shin and 3 an arm.
    float limb = abs(UV0.x);
    vec2 stride = INSTANCE_DATA.xy * sign(UV0.x);
    float knee = limb == 2.0 ? -1.5 * max(0.0, -stride.y) : 0.0;
    vec3 posed = swung(swung(VERTEX, 0.48, knee), limb == 3.0 ? 1.4 : 0.9,
                       limb == 3.0 ? -0.8 * stride.x : stride.x);
    place = (INSTANCE_MODEL_MATRIX * vec4(posed, 1.0)).xyz;
    facing = normalize(mat3(INSTANCE_MODEL_MATRIX) * NORMAL);
    colour = garmentColour(UV0.y, INSTANCE_DATA.z, COLOR.rgb);
    finish = vec2(0.12, 0.0);
    POSITION = VIEWPROJECTION_MATRIX * vec4(place, 1.0);
}
