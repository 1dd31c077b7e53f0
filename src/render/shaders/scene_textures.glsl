// The picture and the depth of what has been drawn so far. In `uv`, (0, 0) is the top left corner.

uniform sampler2D scene_color_copy;
uniform sampler2D scene_depth_copy;

vec3 scene_color(vec2 uv) {
    return textureLod(scene_color_copy, vec2(uv.x, 1.0 - uv.y), 0.0).rgb;
}

vec3 offset_from_camera(vec2 uv) {
    vec2 flipped = vec2(uv.x, 1.0 - uv.y);
    vec4 point = clip_to_ray * vec4(vec3(flipped, textureLod(scene_depth_copy, flipped, 0.0).r) * 2.0 - 1.0, 1.0);
    return point.xyz / max(point.w, 1e-12);
}

// Returns the position in world space.
vec3 scene_position(vec2 uv) {
    return camera_position + offset_from_camera(uv);
}

// Returns the metres along the camera's axis.
float scene_depth(vec2 uv) {
    return dot(offset_from_camera(uv), camera_forward);
}
