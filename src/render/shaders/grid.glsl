// The editor's grid. Lines are 1 m apart, and the spacing grows by factors of ten as the camera rises. The X,
// Y and Z axes are red, green and blue.

uniform mat3 axes;  // from grid space, where the grid is the plane y = 0, to world space
uniform vec3 eye;  // in grid space
uniform float depth_shift;  // 0 in perspective; over 1 to draw the grid behind everything

float camera_height() {
    return max(abs(eye.y), 2.0);
}

float grid_radius() {
    return 25.0 * camera_height();
}

#ifdef VERTEX

out vec2 place;
flat out float spacing;  // the spacing of the finest lines
flat out float finest;  // their opacity, which falls to 0 before the spacing changes

void main() {
    float level = max(log(camera_height() / 8.0) / log(10.0), 0.0);
    spacing = pow(10.0, floor(level));
    finest = 1.0 - fract(level);
    place = eye.xz + (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * grid_radius();
    // Move slightly towards the camera. This looks the same, but avoids z-fighting with a floor at y = 0.
    vec3 corner = mix(axes * vec3(place.x, 0.0, place.y), camera_position, depth_shift == 0.0 ? 0.002 : 0.0);
    gl_Position = world_to_clip * vec4(corner, 1.0);
    gl_Position.z = depth_shift > 1.0 ? 0.9999 : gl_Position.z + depth_shift;
}

#else

in vec2 place;
flat in float spacing;
flat in float finest;
out vec4 result;

// Returns how much of the pixel is covered by lines with this spacing. Dense lines fade out before they
// alias.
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
    mat3 tints = mat3(0.9, 0.3, 0.3, 0.5, 0.8, 0.3, 0.25, 0.5, 0.95) * axes;
    vec3 color = mix(mix(vec3(0.85), tints[2], on_axis.x), tints[0], on_axis.y);
    float fade = 1.0 - smoothstep(0.2, 1.0, distance(place, eye.xz) / grid_radius());
    result = vec4(color * color / exposure, max(0.6 * strength, 0.8 * max(on_axis.x, on_axis.y)) * fade);
}

#endif
