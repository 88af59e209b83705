use backend::members::accounts::first_admin;
use model::limits::LIMITS;

use super::*;

#[tokio::test]
async fn a_session_follows_the_role_and_a_ban_ends_the_sessions() {
    let world = World::new().await;
    let (admin, account) =
        (world.session("ada", Role::Admin).await, world.account("vic", Role::Member).await);
    let is_admin =
        async || world.moderation.session(account).await.map(|session| session.is_admin());
    assert_eq!(is_admin().await, Err(Problem::Forbidden));
    admin
        .act(&press(StaffAction::SetRole, &[account], &[(FormField::Role, "moderator")]))
        .await
        .unwrap();
    assert_eq!(is_admin().await, Ok(false));

    world.run(&format!("INSERT INTO sessions VALUES ('a', {account}, '{{}}', 0)")).await;
    admin.act(&press(StaffAction::Ban, &[account], &[(FormField::Reason, "Spam")])).await.unwrap();
    assert_eq!(is_admin().await, Err(Problem::Forbidden));
    assert!(admin.accounts(true, &search("vic")).await.unwrap().rows[0].banned);
    let left = world.database.pool().execute_unprepared("DELETE FROM sessions").await.unwrap();
    assert_eq!(left.rows_affected(), 0);
    admin.act(&press(StaffAction::Unban, &[account], &[])).await.unwrap();
    assert_eq!(is_admin().await, Ok(false));
    assert_eq!(world.actions().await, ["account.role", "account.ban", "account.unban"]);
}

#[tokio::test]
async fn two_admins_cannot_leave_the_site_without_one() {
    let world = World::new().await;
    let (ada, bob) =
        (world.account("ada", Role::Admin).await, world.account("bob", Role::Admin).await);
    let (adas, bobs) = (
        world.moderation.session(ada).await.unwrap(),
        world.moderation.session(bob).await.unwrap(),
    );
    let demote = |account| press(StaffAction::SetRole, &[account], &[(FormField::Role, "visitor")]);
    let (ada, bob) = (demote(ada), demote(bob));
    assert_eq!(adas.act(&ada).await, Err(ActionError::OwnAccount.into()));
    let (first, second) = tokio::join!(adas.act(&bob), bobs.act(&ada));
    assert_eq!(first.and(second), Err(Problem::Forbidden));
    assert_eq!(adas.accounts(true, &search("")).await.unwrap().rows.len(), 1);
}

#[tokio::test]
async fn a_test_mail_reports_what_the_mail_server_said() {
    let world = World::new().await;
    let session = world.session("ada", Role::Admin).await;
    let send = async || session.act(&submit(StaffAction::TestMail, &[])).await;
    send().await.unwrap();
    assert_eq!(world.catcher.take()[0].to, "ada@deals.example");
    world.catcher.refuse_with(Some("550 relaying denied"));
    let Err(Problem::ActionError(ActionError::MailUnsent(reason))) = send().await else { panic!() };
    assert!(reason.contains("550"), "{reason}");
}

#[tokio::test]
async fn the_first_admins_link_works_once_and_for_a_day() {
    let world = World::new().await;
    let invite = async || first_admin::invite(&world.database, world.clock.now()).await.unwrap();
    let appoint = async |key: &str, email: &str| {
        let email = email.parse().unwrap();
        let admin = world.moderation.appoint_first_admin(key, &email, PASSWORD, Language::En).await;
        admin.map(|admin| (admin.id, admin.role))
    };
    let old = invite().await.unwrap();
    world.clock.advance(LIMITS.link_lifetime);
    assert_eq!(appoint(&old, "eve@deals.example").await, Err(Problem::UnknownLink));

    let (key, spare) = (invite().await.unwrap(), invite().await.unwrap());
    let own = world.account("ada", Role::Member).await;
    assert_eq!(appoint("", "eve@deals.example").await, Err(Problem::UnknownLink));
    assert_eq!(appoint(&key, "Ada@deals.example").await, Ok((own, Role::Admin)));
    assert_eq!(invite().await, None);
    world.run("DELETE FROM accounts").await;
    for key in [key, spare] {
        assert_eq!(appoint(&key, "eve@deals.example").await, Err(Problem::UnknownLink));
    }
}
