// Molten rock under a drifting crust. The pattern is in world space, so neighbouring tiles join up.

uniform vec3 hot_color = vec3(1.0, 0.62, 0.10);  // color
uniform float brightness = 1.9;                  // range(0, 10)
uniform float flow = 0.12;                       // range(0, 1): Metres per second.

vec2 scatter(vec2 cell) {
    return fract(sin(vec2(dot(cell, vec2(127.1, 311.7)), dot(cell, vec2(269.5, 183.3)))) * 43758.5);
}

// Returns the distance to the nearest crack between two plates of crust.
float to_crack(vec2 point) {
    vec2 nearest = vec2(9.0);
    for (int index = 0; index < 9; ++index) {
        vec2 cell = floor(point) + vec2(index % 3 - 1, index / 3 - 1);
        float away = distance(point, cell + 0.5 + 0.4 * sin(6.28 * scatter(cell) + 0.3 * time));
        nearest = vec2(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
    }
    return nearest.y - nearest.x;
}

void surface(inout Surface s) {
    vec2 point = s.position.xz + vec2(flow * time, 0.0);
    point += 0.12 * sin(3.1 * point.yx);
    float swell = 0.5 + 0.5 * sin(0.9 * point.x + 0.4 * time) * sin(0.7 * point.y);
    float heat = 1.0 - smoothstep(0.0, 0.15 + 0.5 * swell, to_crack(0.8 * point));
    s.base_color.rgb = vec3(0.03);
    s.roughness = 0.9;
    s.emissive = brightness * hot_color * mix(vec3(0.03, 0.006, 0.0), vec3(1.0), vec3(heat, heat * heat, heat));
}
