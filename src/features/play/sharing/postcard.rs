//! The picture of a win: the coast, the lights and the result, without the schedule.

use gloo::file::File;
use stylist::css;
use web_sys::HtmlCanvasElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::painting::{self, HEIGHT, WIDTH};
use crate::platform::canvas;
use crate::text::sharing::{self as text, Story};
use crate::text::tr;
use crate::ui::{Remark, styled};
use crate::view::goal::GoalPart;
use crate::view::shore::Shore;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub story: Story,
    pub shore: Shore,
    pub lights: Vec<GoalPart>,
    /// Given the PNG ahead of any press, since a share sheet opens only straight after one.
    pub onpaint: Callback<Option<File>>,
}

#[component]
pub fn Postcard(&Props { ref story, shore, ref lights, ref onpaint }: &Props) -> Html {
    let (node, has_failed) = (use_node_ref(), use_state_eq(|| false));
    use_effect_with(story.clone(), {
        let (node, lights, onpaint, fail) =
            (node.clone(), lights.clone(), onpaint.clone(), has_failed.setter());
        move |story| {
            let story = story.clone();
            spawn_local(async move {
                let file = paint(node, &story, shore, &lights).await;
                fail.set(file.is_none());
                onpaint.emit(file);
            });
        }
    });
    let class = styled(|| css!("width: 100%; border-radius: 8px; background: var(--night);"));
    html! {
        <>
            <canvas ref={node} {class} width={WIDTH.to_string()} height={HEIGHT.to_string()}
                role="img" aria-label={text::picture_name(story)} hidden={*has_failed} />
            if *has_failed {
                <Remark of={tr!("sharing-no-picture")} />
            }
        </>
    }
}

async fn paint(node: NodeRef, story: &Story, shore: Shore, lights: &[GoalPart]) -> Option<File> {
    let surface: HtmlCanvasElement = node.cast()?;
    painting::paint(&canvas::pen(&surface)?, story, shore, lights).await?;
    canvas::png(&surface, text::PICTURE_FILE).await
}
