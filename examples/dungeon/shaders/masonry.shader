// Stone blocks in world space, for greybox shapes of any size.

uniform vec2 block_size = vec2(1.0, 0.5);  // Metres.

void surface(inout Surface s) {
    vec3 facing = abs(s.geometry_normal);
    vec2 point = (facing.y > 0.7 ? s.position.xz : facing.x > 0.7 ? s.position.zy : s.position.xy) / block_size;
    point += vec2(0.5 * floor(point.y + 0.02), 0.02);
    vec2 to_edge = (0.5 - abs(fract(point) - 0.5)) * block_size;
    float shade = fract(sin(dot(floor(point), vec2(12.9898, 78.233))) * 43758.5);
    s.base_color.rgb *= (0.75 + 0.4 * shade) * mix(0.35, 1.0, smoothstep(0.005, 0.035, min(to_edge.x, to_edge.y)));
}
