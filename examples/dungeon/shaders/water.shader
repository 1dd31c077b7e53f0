// Water that ripples, refracts what is under it, gets darker with depth, and foams at the shore.
// Put it on a plane. On a mesh with many vertices, the waves also move the surface.

#pragma order -1  // Rain and smoke above the water are drawn after it.

uniform vec3 shallow_color = vec3(0.55, 0.9, 0.85);  // color: Tints what is seen through the water.
uniform vec3 deep_color = vec3(0.02, 0.2, 0.3);      // color
uniform float clarity = 1.5;       // range(0.1, 20): How many metres one can see into the water.
uniform float wave_size = 1.5;     // range(0.1, 20): The length of the largest wave, in metres.
uniform float wave_speed = 1.0;    // range(0, 5)
uniform float wave_height = 0.0;   // range(0, 0.5): How far the vertices move, in metres.
uniform float ripples = 0.5;       // range(0, 2): How much the waves bend light.
uniform float foam_width = 0.2;    // range(0, 2): Foam appears where the water is shallower than this.

// Returns the slope along X, the height, and the slope along Z.
vec3 waves(vec2 point) {
    vec3 sum = vec3(0.0);
    vec2 direction = vec2(0.8, 0.6);
    float frequency = 2.0 * pi / wave_size;
    float weight = 0.4;
    for (int index = 0; index < 5; ++index) {
        float angle = dot(point, direction) * frequency + time * wave_speed * sqrt(frequency) + 2.0 * sum.y;
        sum += weight * vec3(direction.x * cos(angle), sin(angle), direction.y * cos(angle));
        direction = mat2(-0.74, 0.67, -0.67, -0.74) * direction;
        frequency *= 1.47;
        weight *= 0.75;
    }
    return sum;
}

void vertex(inout Vertex v) {
    v.position.y += wave_height * waves(v.position.xz).y;
}

void surface(inout Surface s) {
    vec3 wave = waves(s.position.xz);
    vec2 slope = wave.xz * ripples / (1.0 + 0.03 * s.depth / wave_size);  // Distant ripples would shimmer.
    s.normal = normalize(s.normal - 0.3 * vec3(slope.x, 0.0, slope.y));

    // Look through the water in a bent direction, unless that would show something in front of it.
    vec2 uv = s.screen_uv + slope * 0.2 * saturate(scene_depth(s.screen_uv) - s.depth) / max(s.depth, 2.0);
    uv = scene_depth(uv) > s.depth ? uv : s.screen_uv;
    float murk = 1.0 - exp(-max(scene_depth(uv) - s.depth, 0.0) / clarity);

    float depth = abs(s.position.y - scene_position(s.screen_uv).y);
    float foam = 1.0 - smoothstep(0.5, 1.0, depth / max(foam_width, 1e-4) + 0.3 * wave.y);

    float transmitted = 1.0 - pow(1.0 - saturate(dot(s.normal, s.to_eye)), 5.0);
    s.emissive = scene_color(uv) * shallow_color * (1.0 - murk) * (1.0 - foam) * transmitted;
    s.base_color.rgb = mix(deep_color * murk, vec3(0.85), foam);
    s.roughness = mix(0.08, 0.8, foam);
}
