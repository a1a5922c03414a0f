VARYING vec4 tint;
VARYING vec3 billow;

void MAIN()
{
    vec2 curled = billow.xy + 0.9 * sin(0.83 * billow.yx + vec2(0.31, -0.23) * time);
    float opacity = tint.a * (1.0 + 0.45 * billow.z * sin(curled.x) * sin(curled.y));
    FRAGCOLOR = vec4(tint.rgb * opacity, opacity);
}
