// The editor's grid on y = 0: lines a metre apart, or ten times that as the camera rises, with the X axis in red
// and the Z axis in blue.

float camera_height() {
    return max(abs(camera_position.y), 2.0);
}

float grid_radius() {
    return 25.0 * camera_height();
}

#ifdef VERTEX

out vec2 place;
flat out float spacing;  // of the finest lines
flat out float finest;   // their strength, which falls to 0 before the next spacing takes over

void main() {
    float level = max(log(camera_height() / 8.0) / log(10.0), 0.0);
    spacing = pow(10.0, floor(level));
    finest = 1.0 - fract(level);
    place = camera_position.xz + (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * grid_radius();
    // A little towards the camera: it looks the same, and no longer fights a floor at the same height.
    gl_Position = world_to_clip * vec4(mix(vec3(place.x, 0.0, place.y), camera_position, 0.002), 1.0);
}

#else

in vec2 place;
flat in float spacing;
flat in float finest;
out vec4 result;

// How much of the pixel lines that far apart cover. They fade before they crowd into a pattern.
float lines(float apart, vec2 pixel) {
    vec2 gap = abs(fract(place / apart + 0.5) - 0.5) * apart;
    vec2 cover = clamp(1.0 - gap / pixel, 0.0, 1.0) * clamp(1.25 - 5.0 * pixel / apart, 0.0, 1.0);
    return max(cover.x, cover.y);
}

void main() {
    vec2 pixel = fwidth(place);
    float strength = max(0.25 * finest * lines(spacing, pixel),
                         max((0.25 + 0.2 * finest) * lines(10.0 * spacing, pixel),
                             0.45 * lines(100.0 * spacing, pixel)));

    vec2 on_axis = clamp(1.25 - abs(place) / pixel, 0.0, 1.0);
    vec3 color = mix(mix(vec3(0.85), vec3(0.25, 0.5, 0.95), on_axis.x), vec3(0.9, 0.3, 0.3), on_axis.y);
    float fade = 1.0 - smoothstep(0.2, 1.0, distance(place, camera_position.xz) / grid_radius());
    result = vec4(color, max(strength, 0.8 * max(on_axis.x, on_axis.y)) * fade);
}

#endif
