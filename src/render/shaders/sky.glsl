// The background: one triangle that covers the picture, at the far plane.

#ifdef VERTEX

out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    vec4 near = clip_to_ray * vec4(corner, -1.0, 1.0);
    vec4 beyond = clip_to_ray * vec4(corner, 0.0, 1.0);
    ray = beyond.xyz / beyond.w - near.xyz / near.w;
    gl_Position = vec4(corner, 1.0, 1.0);
}

#else

in vec3 ray;
out vec4 result;

void main() {
    vec3 direction = normalize(ray);
    float from_sun = max(1.0 - dot(direction, to_sun), 0.0);
    float glow = 0.35 / (1.0 + 150.0 * from_sun) + 12.0 * saturate((3e-4 - from_sun) * 1e4);
    vec3 light = sky_color(direction.y) + sun_color * glow * saturate(direction.y * 50.0);

    // Half a step of noise hides the bands that eight bits leave in so slow a gradient.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    result = vec4(to_display(light) + noise / 255.0, 1.0);
}

#endif
