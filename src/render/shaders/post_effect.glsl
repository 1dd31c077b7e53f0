// Runs the post_process function of a material's shader on each pixel.

bool cut_away = false;

void load_user_parameters();
void tenonUserpost_process(inout vec3 color, vec2 uv);

#ifdef FRAGMENT
void main() {
    vec4 before = texelFetch(scene_color_copy, ivec2(gl_FragCoord.xy), 0);
    vec3 color = before.rgb;
    load_user_parameters();
    tenonUserpost_process(color, vec2(place.x, 1.0 - place.y));
    result = cut_away || any(isnan(color)) ? before : vec4(clamp(color, 0.0, brightest), before.a);
}
#endif
