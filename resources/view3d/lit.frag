VARYING vec3 place;
VARYING vec3 facing;
VARYING vec3 colour;
// Glow and pattern, as in Finish.
VARYING vec2 finish;

// From 0 in shadow to 1 in the sun.
float sunlight()
{
    vec3 lifted = place + facing * (1.8 * sunGrid.z);
    vec2 cell = (lifted.xy + shadowReach * lifted.z - sunGrid.xy) / sunGrid.z;
    ivec2 index = clamp(ivec2(cell), ivec2(0), textureSize(sunMap, 0) - 1);
    vec4 lit = step(texelFetch(sunMap, index, 0), vec4(lifted.z + 0.02));
    vec2 rows = mix(lit.xz, lit.yw, fract(cell.x));
    return mix(rows.x, rows.y, fract(cell.y));
}

// The joints of a floor, which fade before they would flicker.
float joints()
{
    vec2 tiles = place.xy / max(finish.y, 0.01);
    vec2 blur = fwidth(tiles);
    vec2 line = clamp((0.012 - abs(fract(tiles) - 0.5)) / blur + 0.7, 0.0, 1.0)
              * clamp(1.0 - 6.0 * blur, 0.0, 1.0);
    return finish.y > 0.01 ? 1.0 - 0.1 * max(line.x, line.y) : 1.0;
}

// The share of light that gets through the smoke.
float clearness(vec3 sight)
{
    float range = length(sight.xy) * min(1.0, (smokeTop - CAMERA_POSITION.z) / max(sight.z, 1e-3));
    vec2 polar = vec2(atan(sight.y, sight.x) / 6.2831853 + 0.5, sqrt(max(range, 0.0) / smokeReach));
    return textureLod(smokeMap, polar, 0.0).r;
}

#ifdef SEA
// The waves lie still in the water, and so show how the ship moves.
void MAIN()
{
    vec2 at = drift + mat2(axis.x, axis.y, -axis.y, axis.x) * place.xy;
    vec3 sight = place - CAMERA_POSITION;
    float range = length(sight);
    vec2 swell = sin(vec2(dot(at, vec2(0.21, 0.13)), dot(at, vec2(-0.11, 0.29))) + vec2(0.5, 0.7) * time);
    at += 1.3 * swell.yx;
    vec2 waves = sin(vec2(dot(at, vec2(1.3, 0.5)), dot(at, vec2(0.7, -1.5))) + vec2(1.3, 1.6) * time);
    float ripple = sin(dot(at, vec2(4.1, 1.9)) + 2.2 * (waves.y - waves.x) + 2.4 * time);
    // Each fades before it would flicker.
    float blur = length(fwidth(place.xy));
    vec3 shown = clamp(1.0 - blur * vec3(0.1, 0.6, 1.6), 0.0, 1.0);
    float slope = dot(vec3(0.35 * (swell.x + swell.y), waves.x * (0.6 + 0.4 * waves.y), 0.6 * ripple), shown);
    float grazing = 1.0 + sight.z / range;
    float mirrored = 0.08 + 0.5 * grazing * grazing * grazing + 0.045 * slope;
    vec3 lit = mix(colour * (0.68 + 0.32 * sunlight()), vec3(0.62, 0.76, 0.88), mirrored);
    FRAGCOLOR = vec4(mix(lit, haze, min(0.6, range / horizon)), 1.0);
}
#else
void MAIN()
{
    float glow = max(finish.x, 0.0);
    vec3 toSun = normalize(vec3(-shadowReach, 1.0));
    float direct = max(dot(facing, toSun), 0.0) * sunlight() * min(1.0, 1.0 + finish.x);
    vec3 sky = mix(vec3(0.79, 0.78, 0.78), vec3(0.68, 0.71, 0.77), abs(facing.z))
             + dot(facing.xy, vec2(0.03, -0.06));
    vec3 lit = colour * joints() * mix(sky + vec3(0.42, 0.385, 0.3) * direct, vec3(1.0), glow);

    vec3 sight = place - CAMERA_POSITION;
    float far = min(1.0, length(sight) / (0.45 * horizon)) * (1.0 - glow);
    lit = mix(lit, haze, far * far * (3.0 - 2.0 * far));
#ifdef SMOKE
    // What shines is seen 8/3 as far, but the sky is not.
    float clear = clearness(sight);
    clear = glow > 0.9 && length(sight) < smokeReach ? sqrt(sqrt(clear * sqrt(clear))) : clear;
    lit = mix(vec3(0.42, 0.42, 0.43), lit, clear);
#endif
    FRAGCOLOR = vec4(lit, 1.0);
}
#endif
